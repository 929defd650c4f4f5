import { NO_SCORE } from "../hangman/index.js";
import type { Events } from "../session/index.js";
import type { Baked } from "./baked.js";
import { announce, byId, download, onClick } from "./common/dom.js";
import { levelIn } from "./editor/header.js";
import { GamePanel } from "./game-panel.js";
import { ProgramPanel } from "./program-panel.js";
import type { Source } from "./recorded-session.js";
import { RecordedSession } from "./recorded-session.js";
import { InputBox } from "./repl/input-box.js";
import type { Job } from "./repl/runner.js";
import type { Saved } from "./storage.js";
import { Store } from "./storage.js";
import { START, Workspace } from "./workspace.js";

const FIRST_PROGRAM = "#lang htdp/asl\n;; Write your own hangman here, and press Run.\n";

function nothingSaved({ settings: { load, rules, words }, files, picture }: Baked): Saved {
  const name = load?.at(-1);
  const program =
    name === undefined ? { name: "hangman.rkt", text: FIRST_PROGRAM } : { name, text: new Map(files).get(name)! };
  return {
    version: 1,
    at: 0,
    program,
    level: levelIn(program.text) ?? "scheme",
    isEdited: false,
    opened: [],
    history: [],
    draft: "",
    picture,
    menus: { rules, words },
    score: NO_SCORE,
  };
}

/** The page: it joins the parts, and decides where each key goes. */
class App {
  private readonly workspace: Workspace;
  private readonly game: GamePanel;
  /** The session in which the page's own `(hangman)` has been taken for a typed one. */
  private claimed: RecordedSession | undefined = undefined;

  constructor(
    private readonly baked: Baked,
    private readonly store: Store,
  ) {
    this.workspace = new Workspace(baked, store);
    this.game = new GamePanel(this.workspace, store, baked.settings);
  }

  start(): void {
    const { baked, store, workspace } = this;
    new ProgramPanel(workspace, store, this.game, baked.exam);
    new InputBox(
      store.saved,
      (sources) => workspace.runner.add(...sources.map((source) => this.typed(source))),
      (typing) => store.update(typing),
    );
    onClick("stop", () => workspace.runner.stop());
    onClick("save", () => download("hangman-transcript.txt", workspace.recorded.transcript()));
    onClick("start-over", () => {
      if (!confirm("Start over? This clears your program, the log, the round and the score.")) return;
      store.clear();
      location.reload();
    });
    document.addEventListener("keydown", (event) => this.press(event));
    byId("game").focus({ preventScroll: true });
    if (store.saved.plan) workspace.restore(store.saved.plan, () => this.begin(undefined));
    else this.begin(store.saved.at === 0 && baked.settings.load ? store.saved.program : undefined);
  }

  /** A starter program whose game does not work yet leaves the built-in one to play. */
  private begin(starter: Source | undefined): void {
    const { workspace } = this;
    workspace.restart(
      starter,
      () => {
        if (starter && workspace.absence) return this.begin(undefined);
        if (this.store.saved.at > 0)
          workspace.log.note("A program was still running when the page was left, so nothing is loaded.");
        const job = this.game.roundJob(undefined, false);
        workspace.runner.addFirst({
          ...job,
          finish: (evaluation) => (evaluation.error && starter ? this.begin(undefined) : job.finish!(evaluation)),
        });
      },
      true,
    );
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.defaultPrevented || target.closest("dialog")) return;
    if (event.key === "Escape") return this.workspace.runner.stop();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || !/^[a-z]$/i.test(event.key) || target.closest("textarea, select, #program, #windows")) return;
    // The letter then lands in the pane's input, where it can be seen.
    if (target.closest("#repl")) return byId("input").focus();
    if (!event.repeat && !this.workspace.windows.areOpen) this.game.guess(event.key.toLowerCase(), true);
  }

  private typed(source: string): Job {
    const { workspace } = this;
    const isStart = source.trim() === START;
    const job = workspace.job({ source, ...(isStart && { deals: true }) }, ({ text, exit }) => {
      announce(text);
      if (exit !== undefined) workspace.restart(workspace.recorded.plan.program, () => this.game.newRound());
    });
    // A dialog starts with (hangman). The round that is waiting is that round, or it would use up a secret.
    const start = (): Events | undefined => {
      const { recorded } = workspace;
      const { steps } = recorded.plan;
      const isAlreadyDone =
        isStart &&
        this.claimed !== recorded &&
        steps.length === 1 &&
        steps[0]!.source === START &&
        recorded.session.game.secrets.rounds === 1;
      this.claimed = recorded;
      return isAlreadyDone ? undefined : job.start();
    };
    return { ...job, start };
  }
}

export function startPage(baked: Baked): void {
  const store = new Store(baked.id, nothingSaved(baked));
  store.open(() => new App(baked, store).start());
}
