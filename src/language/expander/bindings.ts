import type { Availability, Documented } from "../values/dialect.js";
import type { Value } from "../values/values.js";

export class Constant implements Documented {
  readonly usage: string;
  readonly example: string;

  constructor(
    readonly availability: Availability,
    readonly name: string,
    readonly doc: string,
    readonly value: Value,
  ) {
    this.usage = name;
    this.example = name;
  }
}

/** A name that Racket has and this language does not. */
export class Unsupported {
  constructor(readonly name: string) {}
}
