import type Papa from "papaparse";
import { detached } from "../../../text/index.js";
import type { Builtin } from "../../expander/scope.js";
import { string } from "../../runtime/kinds.js";
import type { Kind } from "../../runtime/primitive.js";
import { declareIn, higherOrder, Primitive } from "../../runtime/primitive.js";
import type { Machine } from "../../runtime/protocol.js";
import { writeString } from "../../values/atom-text.js";
import { SchemeError, unsupported } from "../../values/errors.js";
import { parseNumber } from "../../values/number-text.js";
import { Table } from "../../values/table.js";
import type { Value } from "../../values/values.js";
import { listOf, Text } from "../../values/values.js";
import { emptyTable } from "../primitives/hashes.js";
import { eachCharacter } from "../primitives/strings.js";
import { applyToEach } from "../primitives/tabulating.js";
import { argument, aString, handler, NEARBY_FILES } from "./arguments.js";

function contentsOf(path: string, machine: Machine): string | undefined {
  const written = machine.trail.read(machine.outside.writtenFiles);
  const own = written instanceof Table ? (written.get(new Text(path), machine) as Text | undefined) : undefined;
  return own?.value ?? machine.outside.readFile(path, machine.place?.file);
}

const texts = (parts: readonly string[]): Value => listOf(parts.map((part) => new Text(detached(part))));
const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));
const wordsOf = (line: string): string[] =>
  line
    .trim()
    .split(/ +/)
    .filter((word) => word !== "");

function rowsOf(text: string): Value[] {
  const papa = require("papaparse") as typeof Papa;
  return papa
    .parse<string[]>(text.replace(/\n$/, ""), { delimiter: ",", transform: (cell) => cell.trim() })
    .data.map(texts);
}

/** A file's name, or one of these symbols. */
function fileOr(devices: readonly string[]): Kind<Text | string> {
  const wanted = `string or one of: ${devices.map((device) => `'${device}`).join(", ")}`;
  return argument("file", wanted, (value) =>
    value instanceof Text ? value : devices.find((device) => device === value),
  );
}

/** Every kind of line end is read as a line feed. */
function read(who: string, file: Text | string, machine: Machine): string {
  if (typeof file === "string") throw unsupported(`${who}: reading from the keyboard`);
  const text = contentsOf(file.value, machine);
  if (text === undefined)
    throw new SchemeError("exn:fail", `${who}: file ${writeString(file.value)} not found in the program's folder`, {
      hint: NEARBY_FILES,
    });
  machine.reserve(4 * text.length);
  machine.charge(text.length);
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

export function batchPrimitives(): Builtin[] {
  const [declare, source] = [declareIn({ library: "2htdp/batch-io" }), fileOr(["stdin", "standard-in"])];
  const reader = (name: string, doc: string, convert: (text: string, machine: Machine) => Value): Primitive =>
    declare(name, [source], doc, `(${name} "words.txt")`, (file, machine) =>
      convert(read(name, file, machine), machine),
    );
  return [
    reader("read-file", "The file as one string.", (text) => new Text(text.replace(/\n$/, ""))),
    reader("read-1strings", "The file's characters.", (text, machine) =>
      eachCharacter(new Text(text.replace(/\n$/, "")), (each) => new Text(each), machine),
    ),
    reader("read-lines", "The file's lines.", (text) => texts(linesOf(text))),
    reader("read-words", "The file's words.", (text) => texts(linesOf(text).flatMap(wordsOf))),
    reader("read-words/line", "A list of words for each line.", (text) =>
      listOf(linesOf(text).map((line) => texts(wordsOf(line)))),
    ),
    reader("read-words-and-numbers/line", "As read-words/line, with numbers as numbers.", (text, machine) =>
      listOf(
        linesOf(text).map((line) => listOf(wordsOf(line).map((word) => parseNumber(word, machine) ?? new Text(word)))),
      ),
    ),
    reader("read-csv-file", "A list of cells for each row.", (text) => listOf(rowsOf(text))),
    declare(
      "read-csv-file/rows",
      [source, handler(1, "second")],
      "The function's result on each row.",
      '(read-csv-file/rows "words.txt" first)',
      higherOrder(function* (file, action, machine) {
        return listOf(yield* applyToEach(action, rowsOf(read("read-csv-file/rows", file, machine)), machine));
      }),
    ),
    declare(
      "file-exists?",
      [string],
      "Whether the file can be read.",
      '(file-exists? "words.txt")',
      (path, machine) => contentsOf(path, machine) !== undefined,
    ),
    declare(
      "write-file",
      [fileOr(["stdout", "standard-out"]), aString()],
      "Prints to 'stdout, or writes a file that lasts as long as the session.",
      `(write-file 'stdout "hello")`,
      (file, text, machine) => {
        const { trail, outside } = machine;
        if (typeof file === "string") outside.output.write(text);
        else {
          const table = (trail.read(outside.writtenFiles) as Table | false) || emptyTable("equal", false, machine);
          trail.set(
            outside.writtenFiles,
            table.holding(table.with(new Text(file.value), new Text(text), machine), false, trail.epoch),
          );
        }
        return file;
      },
    ),
  ];
}
