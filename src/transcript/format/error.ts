/** A transcript that cannot be understood. The message starts with the file and the line. */
export class TranscriptError extends Error {
  constructor(
    file: string,
    readonly line: number,
    problem: string,
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}
