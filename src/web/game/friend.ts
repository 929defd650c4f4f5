import { MAX_WORD_LENGTH, toWord } from "../../hangman/index.js";
import { byId, onClick } from "../common/dom.js";

/** A second tap this soon and this near is part of the first. */
const DOUBLE_TAP = { ms: 700, pixels: 30 };

/** Keeps the second half of a double tap from reaching what was under the dialog. */
function absorbSecondTap(first: MouseEvent): void {
  const absorb = (event: MouseEvent): void => {
    if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > DOUBLE_TAP.pixels) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, absorb, { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP.ms) });
}

/** The dialog in which one player types a word for another. It opens only if `mayOpen`. */
export function connectFriendDialog(mayOpen: () => boolean, play: (word: string) => void): void {
  const [dialog, field, note] = [
    byId<HTMLDialogElement>("friend"),
    byId<HTMLInputElement>("friend-word"),
    byId("friend-note"),
  ];
  const isShown = byId<HTMLInputElement>("friend-show");
  const explain = (text: string, isInvalid: boolean): void => {
    note.textContent = text;
    field.setAttribute("aria-invalid", String(isInvalid));
  };
  onClick("hide-word", () => {
    if (!mayOpen()) return;
    [field.value, field.type, isShown.checked] = ["", "password", false];
    explain("Type it while your friend looks away.", false);
    dialog.showModal();
  });
  isShown.addEventListener("change", () => (field.type = isShown.checked ? "text" : "password"));
  let latestTap: MouseEvent | undefined;
  dialog.addEventListener("click", (event) => (latestTap = event.detail > 0 ? event : undefined), { capture: true });
  const close = (): void => {
    dialog.close();
    field.value = "";
    if (latestTap) absorbSecondTap(latestTap);
  };
  onClick("friend-cancel", close);
  byId("friend-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const word = toWord(field.value.trim());
    if (!word) return explain(`That must be one word, of up to ${MAX_WORD_LENGTH} letters from A to Z.`, true);
    close();
    play(word);
  });
}
