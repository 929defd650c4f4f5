import { latin1Of } from "../../text/index.js";

const CLASSES = ["wxtext", "wximage", '((lib "image-core.ss" "mrlib") (lib "image-core-wxme.rkt" "mrlib"))'];
/** Each class's version, and whether a reader must know it. */
const CLASS_FIELDS = ["3 1", "2 0", "1 0"];
const [TEXT_FLAGS, LINE_END_FLAGS] = [3, 29];
/** Racket's reader wants a long string in pieces. */
const PIECE = /[^]{1,16}/g;

function bytes(data: string): string {
  const literal = (piece: string): string =>
    `#"${piece.replace(/[^ !#-[\]-~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
  return data.length <= 16
    ? `${data.length} ${literal(data)}`
    : `${data.length}\n(\n ${data.match(PIECE)!.map(literal).join("\n ")}\n)`;
}

function pictureSnip(data: string): string {
  if (data.startsWith("(")) return `2 2 0 ${bytes(data)}`;
  const [prefix = "", scale] = /^([\d.]+) /.exec(data) ?? [];
  const png = bytes(data.slice(prefix.length));
  return `1 ${scale ? 14 : 13} 0 ${bytes("\0")} ${scale ? 4 : 2} -1.0 -1.0 0.0 0.0 0 1 ${scale ? `${Number(scale).toFixed(3)} ` : ""}${png}`;
}

/** A program as DrRacket must get it: as it is, or in version 8 of the binary format if it holds pictures. */
export function savedProgram(text: string): string {
  const parts = text.split(/#picture"((?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?)"/);
  if (parts.length === 1) return text;
  const snips = parts.flatMap((part, index) =>
    index % 2
      ? pictureSnip(atob(part))
      : (part.match(/\n|[^\n]+/g) ?? []).map(
          (run) =>
            `0 0 ${run === "\n" ? LINE_END_FLAGS : TEXT_FLAGS} ${bytes(latin1Of(new TextEncoder().encode(run)))}`,
        ),
  );
  const classes = CLASSES.map((name, index) => `${bytes(`${name}\0`)} ${CLASS_FIELDS[index]}`);
  // After the classes: no classes of extra data, no header, a list of only the basic style, and no class headers.
  return [
    '#reader(lib"read.ss""wxme")WXME0108 ## ',
    CLASSES.length,
    ...classes,
    "0 0 0 1 0",
    snips.length,
    ...snips.map((snip) => `${snip} 0`),
    "0\n",
  ].join("\n");
}
