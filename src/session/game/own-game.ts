import type { Intercept, Machine, Task, Value } from "../../language/index.js";
import { Closure, higherOrder, Interpreter, listOf, Pair, standIn, Variable, Vector } from "../../language/index.js";
import { Chance } from "../core/chance.js";
import { Game } from "./game.js";
import { looksLikeWords, membersIn, wordsLike } from "./game-values.js";
import { GAME_PROCEDURES } from "./procedures.js";

const isNamed = ({ name }: Variable, wanted: string): boolean =>
  name.length === wanted.length && name.toUpperCase() === wanted;
const sizeOf = (value: Value | undefined): number =>
  value instanceof Vector ? value.items.length : value instanceof Pair ? value.length : 0;

/**
 * Watches the calls of a program's own `hangman` and `hangman-guess`, to keep the board in step. While a round has a
 * secret, `hangman` finds every word of the program's list replaced by it, so it makes no difference how it draws.
 */
export class OwnGame {
  /** False while a program loads, which it must do as it was written. */
  isWatching = true;
  private callInProgress: "hangman" | "hangman-guess" | undefined = undefined;
  /** Which word the round drew, for a game that looks it up again at each guess. */
  readonly drawnPosition = new Variable("position", false);
  private readonly setAside = new Map<Variable, Value>();

  constructor(
    private readonly game: Game,
    private readonly chance: Chance,
    private readonly interpreter: Interpreter,
  ) {}

  /** Whether `(hangman)` is a program's own, or is missing, and not the built-in one. */
  get isInUse(): boolean {
    return this.interpreter.valueNamed("hangman") !== GAME_PROCEDURES[0];
  }

  /** The program's list of words, and any other variable that holds the same words, such as a shuffled deck. */
  wordLists(): Variable[] {
    const variables = this.interpreter.variables().filter(({ value }) => sizeOf(value) > 0);
    const main =
      variables.find((variable) => isNamed(variable, "WORDS")) ??
      variables.find(({ name, value }) => looksLikeWords(name, value));
    const twins = variables.filter(({ value }) => sizeOf(value) === sizeOf(main?.value));
    if (twins.length < 2) return twins;
    const words = new Set(membersIn(main!.value));
    return twins.filter(({ value }) => membersIn(value).every((word) => words.has(word)));
  }

  intercept(name: string): ReturnType<Intercept> {
    if (name !== "hangman" && name !== "hangman-guess") return undefined;
    // The teachpack has a hangman of its own, which takes functions.
    const fits = (own: Value): own is Closure =>
      own instanceof Closure && own.lambda.minimum === Number(name === "hangman-guess");
    return (own) =>
      fits(own)
        ? standIn(
            own,
            higherOrder((args: Value[], _machine: Machine) => this.watch(name, own, args)),
          )
        : own;
  }

  /** Ends a call, also one that an error or an interrupt has cut off. */
  endCall(): void {
    if (!this.callInProgress) return;
    this.callInProgress = undefined;
    this.pin(undefined);
  }

  private *watch(name: "hangman" | "hangman-guess", procedure: Closure, args: Value[]): Task {
    const { game, interpreter } = this;
    const startsRound = name === "hangman";
    if (!this.isWatching || this.callInProgress) {
      // A guess that ends a round may begin the next.
      if (startsRound && this.callInProgress === "hangman-guess") this.pin(game.secrets.next);
      return interpreter.machine.tailCall(procedure, args);
    }
    const before = game.board;
    this.callInProgress = name;
    const { trail } = interpreter.machine;
    if (startsRound) this.pin(game.secrets.next);
    else this.pin(game.secrets.current, trail.read(this.drawnPosition));
    this.chance.latest = undefined;
    let result: Value;
    try {
      result = yield { procedure, args, catches: true };
    } finally {
      this.endCall();
    }
    if (startsRound && game.secrets.next) trail.set(this.drawnPosition, this.chance.latest ?? false);
    // The program's procedure may only have called the built-in one.
    if (game.board !== before) return result;
    if (startsRound)
      game.followStart(
        interpreter.variables().findLast((variable) => isNamed(variable, "PARTS") && variable.value)?.value,
      );
    else game.followGuess(args[0], result);
    return result;
  }

  /** Replaces every word, or only the one at a position. Without a secret, gives the program its own words back. */
  private pin(secret: string | undefined, position: Value = true): void {
    const { machine } = this.interpreter;
    for (const [variable, own] of this.setAside) machine.trail.set(variable, own);
    this.setAside.clear();
    for (const variable of secret === undefined || position === false ? [] : this.wordLists()) {
      const own = machine.trail.read(variable)!;
      this.setAside.set(variable, own);
      const word = membersIn(wordsLike(own, [secret!]))[0]!;
      const words = membersIn(own).map((each, index) => (position === true || position === index ? word : each));
      machine.charge(words.length);
      machine.trail.set(variable, own instanceof Vector ? new Vector(words, own.born) : listOf(words));
    }
    this.chance.isIrrelevant = this.setAside.size > 0;
  }
}
