/**
 * Exponentials, logarithms and circular functions that print as Racket's do. Its C library nearly always gives the
 * nearest double, and JavaScript's Math is often one digit off. So these work in twice the precision and round once.
 */

/** The unevaluated sum of two doubles, the first of which is the nearest to it. */
type Wide = readonly [high: number, low: number];
type Complex = readonly [real: Wide, imaginary: Wide];

const wide = (double: number): Wide => [double, 0];
const normalized = (high: number, low: number): Wide => [high + low, low - (high + low - high)];

function plus(left: Wide, right: Wide, sign = 1): Wide {
  const [first, second] = [left[0], sign * right[0]];
  const sum = first + second;
  const taken = sum - first;
  return normalized(sum, first - (sum - taken) + (second - taken) + left[1] + sign * right[1]);
}

/** The first 26 bits, so that the product of two halves is exact. */
const upperHalf = (double: number): number => double * 134217729 - (double * 134217729 - double);

function times(left: Wide, right: Wide): Wide {
  const [a, b] = [left[0], right[0]];
  const [aUp, bUp] = [upperHalf(a), upperHalf(b)];
  const lost = aUp * bUp - a * b + aUp * (b - bUp) + (a - aUp) * bUp + (a - aUp) * (b - bUp);
  return normalized(a * b, lost + a * right[1] + left[1] * b);
}

function over(top: Wide, bottom: Wide): Wide {
  const near = top[0] / bottom[0];
  return normalized(near, plus(top, times(wide(near), bottom), -1)[0] / bottom[0]);
}

/** e to the power x, or to the power ix if `turning`: a short series on a small part of x, then squared back up. */
function exponential(x: Wide, turning = false): Complex {
  // The upper bound is for an infinite x.
  const halvings = Math.min(Math.max(0, Math.ceil(Math.log2(Math.abs(x[0]))) + 5), 40);
  const part = times(x, wide(2 ** -halvings));
  let [real, imaginary] = [wide(1), wide(0)];
  for (let term = 12; term > 0; term--) {
    const factor = over(part, wide(term));
    if (turning) [real, imaginary] = [plus(wide(1), times(imaginary, factor), -1), times(real, factor)];
    else real = plus(wide(1), times(real, factor));
  }
  for (let done = 0; done < halvings; done++)
    [real, imaginary] = [plus(times(real, real), times(imaginary, imaginary), -1), times(plus(real, real), imaginary)];
  return [real, imaginary];
}

/** One step of Newton's method from Math's answer, as is `angleOf`. */
function logarithmOf(x: number): Wide {
  const near = wide(Math.log(x));
  return plus(near, plus(over(wide(x), exponential(near)[0]), wide(1), -1));
}

function angleOf(y: Wide, x: Wide): number {
  const near = Math.atan2(y[0], x[0]);
  const [cosine, sine] = turn(near);
  return near + plus(times(y, cosine), times(x, sine), -1)[0] / Math.hypot(y[0], x[0]);
}

const turn = (angle: number): Complex => exponential(wide(angle), true);

/** The square root of 1 - x². */
function otherSide(x: number): Wide {
  const square = plus(wide(1), times(wide(x), wide(x)), -1);
  const near = wide(Math.sqrt(square[0]));
  return times(plus(near, over(square, near)), wide(0.5));
}

const REFINEMENTS = {
  exp: (x: number) => exponential(wide(x))[0][0],
  log: (x: number) => logarithmOf(x)[0],
  pow: (x: number, y: number) => exponential(times(logarithmOf(x), wide(y)))[0][0],
  sin: (x: number) => turn(x)[1][0],
  cos: (x: number) => turn(x)[0][0],
  tan: (x: number) => over(turn(x)[1], turn(x)[0])[0],
  asin: (x: number) => angleOf(wide(x), otherSide(x)),
  acos: (x: number) => angleOf(otherSide(x), wide(x)),
  atan2: (y: number, x: number) => angleOf(wide(y), wide(x)),
};

export type Elementary = keyof typeof REFINEMENTS;

/** The steps that one call of `elementary` is worth. */
export const ELEMENTARY_STEPS = 100;

/** Math's function of this name, with its last digit put right. */
export function elementary(name: Elementary, first: number, second = 0): number {
  const near = Math[name](first, second);
  // Close to a root or a pole the extra digits cancel out, and Math does better.
  const inRange = name === "exp" || name === "pow" ? 1e250 : 1e6;
  if (!(Math.abs(near) > 1 / inRange && Math.abs(near) < inRange && Math.abs(first) < 1e9)) return near;
  const refined = REFINEMENTS[name](first, second);
  return Math.abs(refined / near - 1) < 1e-15 ? refined : near;
}
