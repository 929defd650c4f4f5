import { inflateSync, strFromU8 } from "fflate";

// The page's scripts are deflated to keep the file small.

function runPacked(id: string): void {
  const packed = atob(document.getElementById(id)!.textContent!);
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < packed.length; index++) bytes[index] = packed.charCodeAt(index);
  const script = document.createElement("script");
  script.textContent = strFromU8(inflateSync(bytes));
  document.body.append(script);
}

Object.assign(globalThis, { runPacked });
// The game is ready before the page has finished loading.
runPacked("payload");
