import { main } from "./main.js";
import { repl } from "./repl.js";

void main(async () => repl);
