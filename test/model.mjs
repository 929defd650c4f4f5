// The book's rules, written apart from src/, to make dialogs whose expected lines do not come from our own output.

export const BOOK_WORDS = "hello world hangman is a fabulous program".split(" ");
export const BOOK_PARTS = "head body right-arm left-arm right-leg left-leg".split(" ");

/** Each guess with its printed response, until the round or the letters end. */
export function playRound(secret, letters, parts = BOOK_PARTS) {
  const tried = new Set();
  const turns = [];
  let misses = 0;
  for (const letter of letters) {
    const isHit = secret.includes(letter) && !tried.has(letter);
    tried.add(letter);
    const shown = Array.from(secret, (each) => (tried.has(each) ? each : "_")).join(" ");
    if (!shown.includes("_")) return [...turns, [letter, `(Congratulations! You Won! (${shown}))`]];
    if (!isHit && ++misses === parts.length)
      return [...turns, [letter, `(Game Over (${Array.from(secret).join(" ")}))`]];
    turns.push([
      letter,
      isHit ? `(Good Guess! (${shown}))` : `(Sorry, no ${letter} in (${shown}) ${parts[misses - 1]})`,
    ]);
  }
  return turns;
}

export function roundText(turns) {
  return `> (hangman)\n${turns.map(([letter, response]) => `> (hangman-guess '${letter})\n${response}\n`).join("")}`;
}

/** A different order of guesses for each number. */
export function guessOrder(number) {
  const letters = "eaoilnrshgmpwdfbutcz";
  return Array.from(letters, (_, index) => letters[(index * [1, 3, 7, 9][number % 4] + number) % letters.length]);
}

/** Distinct words of four letters or more. */
export function madeUpWords(count) {
  return Array.from({ length: count }, (_, index) =>
    Array.from((index * 7919 + 26 ** 3).toString(26), (digit) =>
      String.fromCharCode(97 + Number.parseInt(digit, 26)),
    ).join(""),
  );
}
