import { MAX_WORD_LENGTH, toWord } from "../hangman/index.js";
import { byId } from "./dom.js";

/** The dialog in which one player types a word for another. */
export function connectFriendDialog(play: (word: string) => void): void {
  const [dialog, field, note] = [
    byId<HTMLDialogElement>("friend"),
    byId<HTMLInputElement>("friend-word"),
    byId("friend-note"),
  ];
  const explain = (text: string, isInvalid: boolean): void => {
    note.textContent = text;
    field.setAttribute("aria-invalid", String(isInvalid));
  };
  byId("hide-word").addEventListener("click", () => {
    explain("Type it while your friend looks away.", false);
    dialog.showModal();
  });
  byId("friend-cancel").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => (field.value = ""));
  byId("friend-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const word = toWord(field.value.trim());
    if (!word) return explain(`That must be one word, of up to ${MAX_WORD_LENGTH} letters from A to Z.`, true);
    dialog.close();
    play(word);
  });
}
