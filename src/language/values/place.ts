/** A position in source text. As in Racket, lines count from 1 and columns from 0. */
export interface Place {
  readonly file: string | undefined;
  readonly line: number;
  readonly column: number;
  /** Advice for any error that happens here. */
  hint?: string;
}
