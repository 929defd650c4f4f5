import { startPage } from "./app.js";
import type { Baked } from "./baked.js";

/** `hangman-repl web` declares this in front of the script. */
declare const BAKED: Baked;

startPage(BAKED);
