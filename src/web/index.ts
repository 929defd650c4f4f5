export { type Baked } from "./baked.js";
