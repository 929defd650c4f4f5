// The generator that Racket's `random-seed` starts, L'Ecuyer's MRG32k3a, so that a seeded program draws what it does there.

const [FIRST_MODULUS, SECOND_MODULUS] = [4294967087, 4294944443];
const START = [1062452522, 2961816100, 342112271, 2854655037, 3321940838, 3542344109];

/** Each half of the seed stirs the state, through a multiply-with-carry generator. */
export function stateFromSeed(seed: number): number[] {
  return [seed & 0xffff, seed >>> 16].reduce((state, half) => {
    let carry = half;
    const next = (): number => {
      const low = carry & 0xffff;
      carry = 30903 * low + (carry >>> 16);
      return low;
    };
    return state.map((old, index) => {
      const isNeverZero = Number(index % 3 === 0);
      const modulus = (index < 3 ? FIRST_MODULUS : SECOND_MODULUS) - isNeverZero;
      return (((old + ((next() * 65536 + next()) % modulus)) % 2 ** 32) % modulus) + isNeverZero;
    });
  }, START);
}

/** Changes the state, and gives one of `outcomes` integers, at most 4294967087 of them. */
export function nextInteger(state: number[], outcomes: number): number {
  const each = Math.floor(FIRST_MODULUS / outcomes);
  const reduced = (value: number, modulus: number): number => ((value % modulus) + modulus) % modulus;
  for (;;) {
    const [a, b, c, d, e, f] = state as [number, number, number, number, number, number];
    const [first, second] = [
      reduced(1403580 * b - 810728 * c, FIRST_MODULUS),
      reduced(527612 * d - 1370589 * f, SECOND_MODULUS),
    ];
    state.splice(0, 6, first, a, b, second, d, e);
    const drawn = reduced(first - second, FIRST_MODULUS);
    if (drawn < each * outcomes) return Math.floor(drawn / each);
  }
}
