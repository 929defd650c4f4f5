/** Charges work before it is done, and throws once a limit is passed. */
export interface Meter {
  charge(steps: number): void;
  /** Charges for making a value of this size. */
  reserve(bytes: number): void;
  /** Notes that the program has asked whether two objects are the very same, so that equal states may now differ. */
  noteIdentityTest(): void;
}

/** For work that the size of the source text already bounds. */
export const UNMETERED: Meter = { charge: () => {}, reserve: () => {}, noteIdentityTest: () => {} };

export const PAIR_BYTES = 56;
export const SLOT_BYTES = 8;
