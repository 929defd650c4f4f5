import { UNMETERED } from "./meter.js";
import { dividesByZero, looksComplex, parseNumber } from "./number-text.js";

/** Each character's names. The first is the one that is written. */
export const CHARACTER_NAMES: readonly (readonly [name: string, code: number])[] = [
  ["nul", 0],
  ["null", 0],
  ["backspace", 8],
  ["tab", 9],
  ["newline", 10],
  ["linefeed", 10],
  ["vtab", 11],
  ["page", 12],
  ["return", 13],
  ["space", 32],
  ["rubout", 127],
  ["delete", 127],
];

/** What follows a backslash in a string, and what it stands for. */
export const STRING_ESCAPES: ReadonlyMap<string, string> = new Map([
  ["a", "\x07"],
  ["b", "\b"],
  ["t", "\t"],
  ["n", "\n"],
  ["v", "\v"],
  ["f", "\f"],
  ["r", "\r"],
  ["e", "\x1b"],
  ['"', '"'],
  ["\\", "\\"],
]);

export function isScalarValue(code: number): boolean {
  return code >= 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

function isGraphic(character: string): boolean {
  return /^[!-~]/.test(character) || /[\p{L}\p{M}\p{N}\p{P}\p{S}]/u.test(character);
}

function unicodeEscape(code: number): string {
  const digits = code.toString(16).toUpperCase();
  return code > 0xffff ? `U${digits.padStart(8, "0")}` : `u${digits.padStart(4, "0")}`;
}

export function writeCharacter(code: number): string {
  const character = String.fromCodePoint(code);
  const name = CHARACTER_NAMES.find((entry) => entry[1] === code)?.[0];
  return `#\\${name ?? (isGraphic(character) ? character : unicodeEscape(code))}`;
}

export function writeString(text: string): string {
  const escaped = text.replace(/[^ !#-[\]-~]/gu, (character) => {
    for (const [letter, meaning] of STRING_ESCAPES) if (meaning === character) return `\\${letter}`;
    return isGraphic(character) || /\p{Zs}/u.test(character)
      ? character
      : `\\${unicodeEscape(character.codePointAt(0)!)}`;
  });
  return `"${escaped}"`;
}

const NEEDS_QUOTING = /[\s()[\]{}",'`;|\\]|^#(?!%)|^\.?$/;

export function writeSymbol(name: string): string {
  if (name.includes("|")) return name.replace(new RegExp(NEEDS_QUOTING, "g"), "\\$&");
  const readsAsNumber =
    /^[\d+.-]/.test(name) &&
    (name.length > 1000 || looksComplex(name) || dividesByZero(name) || parseNumber(name, UNMETERED) !== undefined);
  return readsAsNumber || NEEDS_QUOTING.test(name) ? `|${name}|` : name;
}

/** Orders text by code point, as Racket does. JavaScript's `<` orders UTF-16 units. */
export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  let index = 0;
  while (index < left.length && left[index] === right[index]) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}
