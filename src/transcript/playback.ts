import { BLANK } from "../hangman/index.js";
import type { Host, ProgramForm, Settings, Subject } from "../session/index.js";
import { Evaluation, folderOf, SETTINGS, Session } from "../session/index.js";
import { printsExpected } from "./format/matching.js";
import type { Exchange, Transcript } from "./format/parse.js";
import type { Action } from "./search/attempts.js";

/** A transcript's session, and its loaded forms and inputs as actions. */
export interface Playback {
  readonly transcript: Transcript;
  readonly settings: Settings;
  readonly session: Session;
  readonly actions: readonly Action[];
  /** How many actions come before the first input. */
  readonly loading: number;
}

const MAX_SPARES = 20;
/** The settings that a session cannot change when it is rewound. */
const SHAPING = SETTINGS.map(({ key }) => key).filter((key) => key !== "secrets");

/** Sessions of one subject that have compiled their programs, to be rewound for another transcript with their settings. */
export type Spares = Map<string, { readonly session: Session; readonly forms: readonly ProgramForm[] }>;

const never = (): boolean => false;
const hasExited = ({ exit }: Evaluation): boolean => exit !== undefined;

/** Throws a `SetupError` or a `SchemeError` if a file that the settings name is unusable. */
export function preparePlayback(
  transcript: Transcript,
  settings: Settings,
  host: Host,
  subject?: Subject,
  spares?: Spares,
): Playback {
  const { file, exchanges } = transcript;
  const attached = new Map<string, string | undefined>();
  const attach = ({ attachments }: Exchange): void => {
    for (const { path, lines } of attachments) attached.set(path, lines?.join("\n"));
  };
  const first = exchanges[0]!;
  attach(first);
  const files = exchanges.some(({ attachments }) => attachments.length > 0)
    ? host.files.withTexts(attached)
    : host.files;
  // Just where a limit stops an input depends on all the steps before it.
  const expectsStop = exchanges.some(({ expected }) => expected.some(({ text }) => text.startsWith("stopped: ")));
  const key =
    spares &&
    files === host.files &&
    !expectsStop &&
    JSON.stringify(SHAPING.map((name) => settings[name])) + folderOf(file);
  const spare = key ? spares.get(key) : undefined;
  const isReused = spare?.session.rewind();
  const session = isReused ? spare!.session : new Session(settings, { ...host, files, file }, subject);
  const forms = isReused ? spare!.forms : session.programForms();
  session.game.secrets.all = settings.secrets ?? [];
  if (key && !isReused) {
    if (spares.size >= MAX_SPARES) spares.clear();
    session.timeline.markStart();
    spares.set(key, { session, forms });
  }
  const isSearched = settings.seed === undefined;
  const loading = forms.map(
    (form): Action => ({
      isSearched,
      perform() {
        // The lines before the first prompt serve the programs too.
        session.tapePlayer.insert(first.tape, false);
        return session.runProgramForm(form);
      },
      accepts: ({ error, exit }) => !error && exit === undefined,
      isFinal: never,
      ends: () => true,
    }),
  );
  const inputs = exchanges.map(
    (exchange): Action => ({
      isSearched,
      perform() {
        attach(exchange);
        session.tapePlayer.insert(exchange.tape, exchange !== first);
        return session.run(exchange.input, exchange.source);
      },
      accepts: (evaluation) =>
        printsExpected(exchange.expected, evaluation) &&
        (evaluation.exit === undefined || exchange === exchanges.at(-1)),
      isFinal: never,
      ends: hasExited,
    }),
  );
  return { transcript, settings, session, actions: loading.concat(inputs), loading: loading.length };
}

/** The same, where a round that shows another word than its secret fails, although nothing pins it. */
export function heldToSecrets(playback: Playback, secrets: readonly string[]): Playback {
  const { game } = playback.session;
  const showsSecret = (): boolean => {
    const [secret, shown] = [secrets[game.secrets.rounds - 1], game.board?.answer ?? game.board?.shown];
    return (
      !secret ||
      secret === BLANK ||
      !shown ||
      (shown.length === secret.length &&
        Array.from(shown).every((letter, index) => letter === BLANK || letter === secret[index]))
    );
  };
  return {
    ...playback,
    actions: playback.actions.map((action) => ({
      ...action,
      accepts: (evaluation) => action.accepts(evaluation) && showsSecret(),
    })),
  };
}
