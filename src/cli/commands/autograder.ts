import { join } from "node:path";
import { SETTINGS } from "../../session/index.js";
import { counted } from "../../text/index.js";
import { packExam, readExam } from "../io/exam.js";
import { readBytes, readText } from "../io/host.js";
import { stdout } from "../io/streams.js";
import { writeProduct } from "../io/write-file.js";
import { unzip, zipOf } from "../io/zip.js";
import type { Invocation } from "./invocation.js";

const NODE_VERSION = "24.16.0";
const MARK = "# Written by hangman-repl.";
/** Gradescope stops an autograder after ten minutes unless it is told otherwise, and then shows no result. */
const TIME_LIMIT_SECONDS = 540;

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

const SETUP = `#!/usr/bin/env bash
${MARK} Puts Node beside the autograder. NODE_MIRROR names another place to get it from.
set -euo pipefail
cd "\${AUTOGRADER_ROOT:-/autograder}/source"
case "$(uname -m)" in aarch64 | arm64) processor=arm64 ;; *) processor=x64 ;; esac
archive="node-v${NODE_VERSION}-linux-$processor.tar.gz"
if ! command -v curl > /dev/null; then apt-get update && apt-get install -y curl ca-certificates; fi
for file in "$archive" SHASUMS256.txt; do
  curl -fsSL --retry 3 -o "$file" "\${NODE_MIRROR:-https://nodejs.org/dist}/v${NODE_VERSION}/$file"
done
grep " $archive\\$" SHASUMS256.txt | sha256sum -c -
mkdir -p node
tar -xzf "$archive" -C node --strip-components=1
rm "$archive" SHASUMS256.txt
node/bin/node hangman-repl/hangman-repl.cjs --version
`;

const FAULT = JSON.stringify({
  score: 0,
  output: "The autograder failed. This is not your fault, and it is not your grade. Please tell your instructor.",
  output_format: "text",
  extra_data: { autograder_failed: true },
});

const runScript = (args: readonly string[]): string => `#!/usr/bin/env bash
${MARK} The result says that the autograder failed until there is a real one.
root="$(cd "\${AUTOGRADER_ROOT:-/autograder}" && pwd)"
results="$root/results/results.json"
mkdir -p "$root/results" "$root/submission"
echo ${quoted(FAULT)} > "$results"
export PATH="$root/source/node/bin:$PATH"
cd "$root/source/spec" || exit 0
timeout ${TIME_LIMIT_SECONDS} node ../hangman-repl/hangman-repl.cjs grade --reporter gradescope \\
  ${args.map(quoted).join(" ")} \\
  "$root/submission" > "$results.new"
status=$?
if [ "$status" -le 1 ] && [ "$(tail -n 1 "$results.new")" = "}" ]; then
  mv "$results.new" "$results"
else
  echo "The autograder failed with status $status."
  rm -f "$results.new"
fi
`;

function isOurs(path: string): boolean {
  try {
    return unzip(readBytes(path)).some(
      ({ path: name, read }) => name === "setup.sh" && Buffer.from(read()).includes(MARK),
    );
  } catch {
    return false;
  }
}

export function autograder({ against = [], settings: given, out = "autograder.zip" }: Invocation): number {
  const { transcripts, settings, files } = packExam(readExam(against, given));
  const args = [
    ...transcripts.map(([path]) => `--against=./${path}`),
    ...SETTINGS.flatMap(({ key, name }) =>
      settings[key] === undefined ? [] : `--${name}=${[settings[key]].flat().join(" ")}`,
    ),
  ];
  const program = ["hangman-repl.cjs", "cli.js", "THIRD-PARTY-NOTICES.txt"];
  const zip = zipOf([
    ["setup.sh", SETUP],
    ["run_autograder", runScript(args)],
    ...program.map((name) => [`hangman-repl/${name}`, readText(join(__dirname, name))] as const),
    ...files.map(([path, text]) => [`spec/${path}`, text] as const),
  ]);
  writeProduct(out, zip, isOurs, "an autograder");
  stdout.write(
    `Wrote ${out}, with ${counted(transcripts.length, "transcript")}. Upload it under Configure Autograder.\n`,
  );
  return 0;
}
