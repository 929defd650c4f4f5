import AdmZip from "adm-zip";
import type { Entry } from "../../grading/index.js";
import { nameFrom } from "./file-names.js";
import { MAX_FILE_BYTES } from "./host.js";

const MAX_ENTRIES = 200_000;
/** What may be unpacked from one entry, which is often a student's own zip. */
const MAX_ENTRY_BYTES = 100_000_000;

const plainly = (error: unknown): Error =>
  new Error(`the zip is damaged (${(error as Error).message.replace("ADM-ZIP: ", "")})`);

/** Lists a zip in memory. An entry is unpacked, and its checksum tested, only when it is read. */
export function unzip(bytes: Uint8Array): Entry[] {
  let zip: AdmZip;
  let entries: AdmZip.IZipEntry[];
  try {
    zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    entries = zip.getEntryCount() > MAX_ENTRIES ? [] : zip.getEntries();
  } catch (error) {
    throw plainly(error);
  }
  if (zip.getEntryCount() > MAX_ENTRIES) throw new Error(`it holds more than ${MAX_ENTRIES} files`);
  return entries
    .map((entry) => ({
      path: nameFrom(entry.rawEntryName)
        .replaceAll("\\", "/")
        .replace(/^(?:\.?\/)+/, "")
        .normalize(),
      modified: entry.header.time.getTime(),
      read() {
        const limit = /\.zip$/i.test(entry.entryName) ? MAX_ENTRY_BYTES : MAX_FILE_BYTES;
        if (entry.header.encrypted) throw new Error("it needs a password");
        if (entry.header.size > limit) throw new Error(`it is larger than ${limit / 1e6} MB`);
        try {
          return entry.getData();
        } catch (error) {
          throw plainly(error);
        }
      },
    }))
    .filter(({ path }) => path !== "");
}

/** A file whose text starts with `#!` can be run. */
export function zipOf(files: Iterable<readonly [path: string, text: string]>): Buffer {
  const zip = new AdmZip();
  for (const [path, text] of files) zip.addFile(path, Buffer.from(text), "", text.startsWith("#!") ? 0o755 : 0o644);
  return zip.toBuffer();
}
