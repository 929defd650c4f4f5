import type { Colour, Corner, CurveEnd, Paint, Pen, Picture, Shape } from "../../picture/index.js";
import {
  BLACK,
  colourNamed,
  composed,
  curveShape,
  faded,
  HAIRLINE,
  isPng,
  lineShape,
  moved,
  PEN_STYLES,
  pngPicture,
  polygonShape,
  rotation,
  scaled,
  scaling,
  textLine,
} from "../../picture/index.js";
import { bytesOfLatin1, utf8Of } from "../../text/index.js";
import { contractError } from "../values/errors.js";
import { unescapedBytes } from "./wxme.js";

// The pictures that DrRacket saves in a program: a PNG, or a tree of shapes written as vectors.

type Datum = string | number | readonly Datum[];

class Unreadable extends Error {}

const TOKEN = /#\d+[=#]|(?:#hash\w*|#)?\(|\)|#?"|[^\s()"]+/g;
const STRING_PART = /[^"\\]+|\\[^]|"/y;
const MAX_DEPTH = 2000;
const MAX_SHAPES = 1_000_000;

/** Lists and vectors both become arrays, and strings and symbols both strings. */
function datumIn(text: string): Datum {
  const open: { items: Datum[]; label?: string }[] = [{ items: [] }];
  const labelled = new Map<string, Datum>();
  const tokens = new RegExp(TOKEN);
  let label: string | undefined;
  const add = (datum: Datum | undefined, name: string | undefined): void => {
    if (datum === undefined || open.length === 0) throw new Unreadable();
    if (name) labelled.set(name, datum);
    open.at(-1)!.items.push(datum);
  };
  const string = (): string => {
    const parts = Object.assign(new RegExp(STRING_PART), { lastIndex: tokens.lastIndex });
    let written = "";
    for (let part = parts.exec(text)?.[0]; part !== '"'; part = parts.exec(text)?.[0]) {
      if (part === undefined) throw new Unreadable();
      written += part;
    }
    tokens.lastIndex = parts.lastIndex;
    return unescapedBytes(written);
  };
  for (let token = tokens.exec(text)?.[0]; token; token = tokens.exec(text)?.[0]) {
    const name = label;
    label = /^#\d+=/.test(token) ? token.slice(0, -1) : undefined;
    if (label) continue;
    if (token.endsWith("(")) open.push({ items: [], label: name });
    else if (token === ")") {
      const closed = open.pop();
      add(closed?.items, closed?.label);
    } else if (token.endsWith('"')) add(token === '"' ? utf8Of(bytesOfLatin1(string())) : string(), name);
    else if (/^#\d+#/.test(token)) add(labelled.get(token.slice(0, -1)), name);
    else
      add(
        /^-?[\d.]/.test(token)
          ? token
              .split("/")
              .map(Number)
              .reduce((top, bottom) => top / bottom)
          : token,
        name,
      );
  }
  return open[0]?.items[0] ?? [];
}

function fieldsOf(datum: Datum | undefined): readonly Datum[] {
  if (typeof datum !== "object") throw new Unreadable();
  return datum;
}

function numberOf(datum: Datum | undefined): number {
  if (typeof datum !== "number" || !Number.isFinite(datum)) throw new Unreadable();
  return datum;
}

function cornerOf(datum: Datum | undefined): Corner {
  const [a = 0, b = 0, x, y = 0, pull = 0, degrees = 0] = fieldsOf(datum).slice(1).map(numberOf);
  return x === undefined ? { at: [a, b] } : { at: [x, y], before: [a, b], after: [pull, degrees] };
}

function paintOf(mode: Datum | undefined, datum: Datum | undefined): Paint {
  if (typeof datum === "object" && datum[0] === "struct:pen") {
    const [, colour, width, style, cap, join] = datum;
    if (!PEN_STYLES.some((known) => known === style)) throw new Unreadable();
    return { colour: paintOf(255, colour).colour, pen: { width: numberOf(width), style, cap, join } as Pen };
  }
  const colour =
    typeof datum === "string"
      ? (colourNamed(datum) ?? BLACK)
      : ([...fieldsOf(datum).slice(1).map(numberOf), 255] as unknown as Colour);
  return mode === "outline"
    ? { colour, pen: HAIRLINE, isAligned: true }
    : { colour: faded(colour, typeof mode === "number" ? mode : 255) };
}

const damaged = (): Error => contractError("a picture in this program is damaged");

/** `scale` is how many pixels it has to each of the screen's. */
function pngIn(data: string, scale: number): Picture {
  const bytes = bytesOfLatin1(data);
  if (!isPng(bytes) || !(scale > 0)) throw new Unreadable();
  return scaled(pngPicture(bytes, damaged), 1 / scale, 1 / scale);
}

function centred(
  { shape, width, height }: Picture,
  degrees: Datum | undefined,
  across: Datum | undefined,
  down: Datum | undefined,
): Shape {
  return {
    kind: "moved",
    matrix: composed(rotation(numberOf(degrees)), scaling(numberOf(across), numberOf(down))),
    shape: moved(shape, -width / 2, -height / 2),
  };
}

class ShapeReader {
  size = 0;

  shape(datum: Datum | undefined, depth: number): Shape {
    if (depth > MAX_DEPTH || ++this.size > MAX_SHAPES) throw new Unreadable();
    const [tag, ...fields] = fieldsOf(datum);
    const [first, second, third, fourth, fifth, sixth] = fields;
    const inner = (part: Datum | undefined): Shape => this.shape(part, depth + 1);
    switch (tag) {
      case "struct:overlay":
        return { kind: "overlay", top: inner(first), bottom: inner(second) };
      case "struct:translate":
        return moved(inner(third), numberOf(first), numberOf(second));
      case "struct:scale":
        return { kind: "moved", matrix: scaling(numberOf(first), numberOf(second)), shape: inner(third) };
      case "struct:crop":
        return { kind: "cropped", corners: fieldsOf(first).map((corner) => cornerOf(corner).at), shape: inner(second) };
      case "struct:flip":
        return { kind: "moved", matrix: scaling(1, first === "#t" ? -1 : 1), shape: inner(second) };
      case "struct:polygon":
        if ((this.size += fieldsOf(first).length) > MAX_SHAPES || fieldsOf(first).length === 0) throw new Unreadable();
        return polygonShape(fieldsOf(first).map(cornerOf), paintOf(second, third));
      case "struct:line-segment":
        return lineShape(cornerOf(first).at, cornerOf(second).at, { ...paintOf("outline", third), isAligned: false });
      case "struct:curve-segment": {
        const end = (at: number): CurveEnd => ({
          at: cornerOf(fields[at]).at,
          degrees: numberOf(fields[at + 1]),
          pull: numberOf(fields[at + 2]),
        });
        return curveShape(end(0), end(3), {
          ...paintOf(fields.length > 7 ? fields[6] : "outline", fields.at(-1)),
          isAligned: false,
        });
      }
      case "struct:ellipse": {
        const degrees = typeof sixth === "number" ? Math.min(360, Math.max(1, sixth)) : 360;
        const shape: Shape = {
          kind: "ellipse",
          across: numberOf(first) / 2,
          down: numberOf(second) / 2,
          degrees,
          paint: paintOf(fourth, fifth),
        };
        return { kind: "moved", matrix: rotation(numberOf(third)), shape };
      }
      case "struct:text": {
        const [family, style, weight, underline] = fields.slice(6);
        const font = {
          size: numberOf(fifth),
          isFixed: family === "modern",
          isSlanted: style !== "normal",
          isBold: weight === "bold",
          isUnderlined: underline === "#t",
        };
        return centred(
          textLine(typeof first === "string" ? first : "", font, paintOf(255, fourth).colour),
          second,
          1,
          third,
        );
      }
      case "struct:bitmap": {
        const [data, scale = 1] = fieldsOf(first);
        return centred(pngIn(data as string, numberOf(scale)), second, third, fourth);
      }
      default:
        throw new Unreadable();
    }
  }
}

/** The picture that the text of `#picture"..."` stands for. Undefined if it is damaged or of an unknown kind. */
export function savedPicture(base64: string): Picture | undefined {
  if (!/^[A-Za-z\d+/]*={0,2}$/.test(base64) || base64.length % 4 !== 0) return undefined;
  const data = atob(base64);
  try {
    const [prefix = "", scale = "1"] = /^([\d.]+) /.exec(data) ?? [];
    if (!data.startsWith("(")) return pngIn(data.slice(prefix.length), Number(scale));
    const [saved, box, pinhole] = fieldsOf(datumIn(data));
    const [reader, [, width, height, baseline]] = [new ShapeReader(), fieldsOf(box)];
    const shape = reader.shape(saved, 0);
    return {
      shape,
      width: numberOf(width),
      height: numberOf(height),
      baseline: numberOf(baseline),
      pinhole: typeof pinhole === "object" ? cornerOf(pinhole).at : undefined,
      size: reader.size,
    };
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
