import { SchemeError } from "./errors.js";
import type { Place } from "./place.js";

const MEGABYTE = 1_000_000;

/** Every limit of the language but steps, which is a setting. */
export const LIMITS = {
  /** Characters in a program or in one input. */
  source: 10 * MEGABYTE,
  /** Levels of brackets. */
  nesting: 1000,
  /** Bytes of live data and pending calls. One list, vector or string may take half. */
  memory: 320 * MEGABYTE,
  /** Filling memory takes time, which a class of programs should not wait for. */
  memoryWhenGraded: 80 * MEGABYTE,
  /** Bits in an exact integer. */
  integerBits: 2 ** 23,
  /** Bits in the smaller of two numbers whose common factors are cancelled. More could not be interrupted in time. */
  cancelledBits: 2 ** 18,
  /** Bytes that drawing one image may need: enough for 16 million pixels. */
  drawing: 130 * MEGABYTE,
  /** Characters that one expression prints. */
  output: 10 * MEGABYTE,
} as const;

/** Transcripts hold these messages, so the figures, which may change, go in the hints. */
function stopped(reason: string, hint: string, place?: Place): SchemeError {
  return new SchemeError("limit", `stopped: ${reason}`, { hint, place });
}

const count = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

export const tooManySteps = (steps: number): SchemeError =>
  stopped("too many steps", `Is there a loop that never ends? If not, raise max-steps, now ${count(steps)}.`);

export const tooDeep = (): SchemeError =>
  stopped("recursion too deep", "Does each recursive call get closer to a base case?");

export const tooMuchMemory = (bytes: number): SchemeError =>
  stopped("out of memory", `This session may hold ${bytes / MEGABYTE} MB, and one value half of that.`);

export const numberTooLarge = (): SchemeError =>
  stopped(
    "number too large",
    `An exact number may have ${count(LIMITS.integerBits)} bits, and the parts of a fraction ${count(LIMITS.cancelledBits)}.`,
  );

export const imageTooLarge = (): SchemeError =>
  stopped("image too large", "An image that is compared or drawn may have 16 million pixels, and 600,000 shapes.");

export const tooMuchOutput = (): SchemeError =>
  stopped("too much output", `One expression may print ${count(LIMITS.output)} characters.`);

export const nestedTooDeeply = (place?: Place): SchemeError =>
  stopped("nested too deeply", `Brackets may nest ${count(LIMITS.nesting)} deep.`, place);

export const sourceTooLong = (place: Place): SchemeError =>
  stopped("input too long", `A program or an input may have ${count(LIMITS.source)} characters.`, place);
