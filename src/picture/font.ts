import type { Point } from "./geometry.js";
import type { Font, Pen } from "./shape.js";

// Our own font, so that no result depends on what is installed. It has Helvetica's widths, as Racket's usual one does.

/** From the space to the tilde, in 200ths of the size. */
const WIDTHS = [
  56, 56, 71, 111, 111, 178, 133, 38, 67, 67, 78, 117, 56, 67, 56, 56, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111,
  56, 56, 117, 117, 117, 111, 203, 133, 133, 144, 144, 133, 122, 156, 144, 56, 100, 133, 111, 167, 144, 156, 133, 156,
  144, 133, 122, 144, 133, 189, 133, 133, 122, 56, 56, 56, 94, 111, 67, 111, 111, 100, 111, 111, 56, 111, 111, 44, 44,
  100, 44, 167, 111, 111, 111, 111, 67, 100, 56, 111, 100, 144, 100, 100, 100, 67, 52, 67, 117,
];

/**
 * Each glyph's strokes, with a digit for x and one for y at each point. x runs from 0 to 4. Capitals start at a y of 0,
 * small letters at 2, and the baseline is 6.
 */
const GLYPHS = `
|2024,2626|1012,3032|1016,3036,0242,0444|41100102133344453605,2027|0640,0001111000,3536464535|
46121120310405162644|2022|30121436|10323416|2024,0143,0341|2125,0343|252617|0343|2626|0640|
103041453616050110|112026|01103041420646|0110304142334445361605,2333|36300444|400003334445361605|
413010010516364544331304|004016|10304142334445361605041333,13020110|051636454130100102133342|2222,2626|
2222,252617|410345|0242,0444|014305|01103041422324,2626|34321214344441301001051636|062046,1434|
003041423303,3344453606,0006|4130100105163645|00062644422000|40000646,0333|400006,0333|41301001051636454323|
0006,4046,0343|2026|4045361605|0006,4003,1246|000646|0600244046|06004640|103041453616050110|06003041423303|
103041453616050110,2447|06003041423303,2346|413010010213334445361605|0040,2026|000516364540|002640|0016213640|
0046,4006|0023,402326|00400646|30101737|0046|10303717|022042|0747|1021|12324346,441405163645|
0006,0312324345361605|4332120305163645|4046,4332120305163645|044443321203051636|40302126,0242|
42473818,4332120305163645|0006,0312324346|2226,2020|222718,2020|0006,3204,1346|2026|0206,03122326,23324346|
0206,0312324346|123243453616050312|0208,0312324345361605|4248,4332120305163645|0206,04223242|
43321203143445361605|20253646,0242|0205163645,4246|022642|0216233642|0246,4206|0226,422618|02420646|
30212213242637|2027|10212233242617|03123443`;

export const ascentOf = ({ size }: Font): number => Math.ceil(0.905 * size);
export const lineHeightOf = (font: Font): number => ascentOf(font) + Math.ceil(0.212 * font.size);

/** In whole pixels, so that a text is the same as its letters side by side. */
export function advanceOf(character: string, { size, isFixed, isBold }: Font): number {
  const code = character.codePointAt(0)!;
  const width = code >= 0x2e80 ? 200 : isFixed ? 120 : (WIDTHS[code - 32] ?? 111) * (isBold ? 1.1 : 1);
  return Math.max(1, Math.round((width * size) / 200));
}

/** A character outside ASCII is a box with a bar for each bit of its number, so that no two look the same. */
function strokesOf(code: number, glyphs: readonly string[]): string[] {
  const bars = Array.from({ length: 21 }, (_, bit) =>
    (code >> bit) & 1 ? `${1 + (bit % 3)}${Math.floor(bit / 3) + 1}`.repeat(2) : "",
  );
  return (glyphs[code - 32]?.split(",") ?? ["0040480800", ...bars]).filter((stroke) => stroke !== "");
}

export const penFor = ({ size, isBold }: Font): Pen => ({
  width: size * (isBold ? 0.13 : 0.08),
  style: "solid",
  cap: "round",
  join: "round",
});

/** The lines that spell a text, from its top left corner. */
export function textStrokes(text: string, font: Font): Point[][] {
  const glyphs = GLYPHS.replaceAll("\n", "").split("|");
  const [baseline, unit] = [ascentOf(font), font.size * 0.115];
  const lines: Point[][] = [];
  let left = 0;
  for (const character of text) {
    const advance = advanceOf(character, font);
    const strokes = [...strokesOf(character.codePointAt(0)!, glyphs), ...(font.isUnderlined ? ["0747"] : [])];
    for (const stroke of strokes) {
      lines.push(
        stroke.match(/../g)!.map(([x, y]): Point => {
          const rise = (6 - Number(y)) * unit;
          return [left + advance * (0.16 + 0.17 * Number(x)) + (font.isSlanted ? rise / 6 : 0), baseline - rise];
        }),
      );
    }
    left += advance;
  }
  return lines;
}
