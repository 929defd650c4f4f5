import type { Budget, Picture } from "../../picture/index.js";
import { imageTooLarge, LIMITS } from "./limits.js";
import type { Meter } from "./meter.js";
import { Opaque } from "./values.js";

export class Image extends Opaque {
  constructor(readonly picture: Picture) {
    super("#(struct:object:image% ... ...)", "#<image>");
  }
}

/** A meter for drawing, which gives a refusal of its own for a picture that no session could hold. */
export function drawingBudget(meter: Meter): Budget {
  return {
    charge: (steps) => meter.charge(steps),
    reserve(bytes) {
      if (!(bytes <= LIMITS.drawing)) throw imageTooLarge();
      meter.charge(Math.ceil(bytes / 256));
    },
  };
}
