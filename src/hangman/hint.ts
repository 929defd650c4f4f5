import { BLANK, type Board, missesLeft } from "./round.js";

/** From commonest to rarest in English. It breaks ties, and decides when no known word fits. */
const ALPHABET = "etaoinsrhldcumfpgwybvkxjqz";
/** With at most this many words left, the rest of the round is searched. */
const FEW_WORDS = 60;
/** How many of the likeliest letters that search tries at each turn. */
const CHOICES = 2;

function fits(word: string, { shown, tried }: Board): boolean {
  if (word.length !== shown.length) return false;
  for (let index = 0; index < word.length; index++) {
    if (shown[index] === BLANK ? tried.includes(word[index]!) : shown[index] !== word[index]) return false;
  }
  return true;
}

/** The letters that some of the words hold, the most widely held first. */
function byFrequency(words: readonly string[], letters: string): string[] {
  const holders = (letter: string): number => words.reduce((count, word) => count + Number(word.includes(letter)), 0);
  const counted = Array.from(letters, (letter) => ({ letter, count: holders(letter) })).filter(
    ({ count }) => count > 0,
  );
  return counted.sort((left, right) => right.count - left.count).map(({ letter }) => letter);
}

/** The words grouped by where they hold the letter. The group under "" lacks it. */
function splitBy(letter: string, words: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    let places = "";
    for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) places += `${at} `;
    const group = groups.get(places);
    if (group) group.push(word);
    else groups.set(places, [word]);
  }
  return groups;
}

/** The letter that wins against the most of these words with `lives` misses left, and how many that is. */
function bestPlay(
  words: readonly string[],
  letters: string,
  lives: number,
): { letter: string | undefined; wins: number } {
  const ranked = byFrequency(words, letters);
  // Each miss rules out a word, so this many lives are enough for all of them.
  if (words.length <= lives) return { letter: ranked[0], wins: words.length };
  let best = { letter: ranked[0], wins: 0 };
  for (const letter of ranked.slice(0, CHOICES)) {
    const groups = splitBy(letter, words);
    let wins = 0;
    for (const [places, group] of groups) {
      const livesAfter = places === "" ? lives - 1 : lives;
      if (livesAfter > 0) wins += bestPlay(group, letters.replace(letter, ""), livesAfter).wins;
    }
    if (wins > best.wins) best = { letter, wins };
    // A letter that all hold cannot miss, so nothing is gained by putting it off.
    if (wins === words.length || !groups.has("")) break;
  }
  return best;
}

/**
 * An untried letter for a round that is still playing, chosen from what the player can know.
 * Recordings hold these letters, so a change of strategy would make them fail.
 */
export function hint(board: Board, words: readonly string[]): string {
  const untried = Array.from(ALPHABET)
    .filter((letter) => !board.tried.includes(letter))
    .join("");
  const candidates = [...new Set(words.filter((word) => fits(word, board)))];
  const letter =
    candidates.length > FEW_WORDS
      ? byFrequency(candidates, untried)[0]
      : bestPlay(candidates, untried, missesLeft(board)).letter;
  return letter ?? untried[0]!;
}
