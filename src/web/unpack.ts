import { inflateSync, strFromU8 } from "fflate";

// The page's script is deflated to keep the file small. This runs it before the page has finished loading.
const packed = atob(document.getElementById("payload")!.textContent!);
const bytes = new Uint8Array(packed.length);
for (let index = 0; index < packed.length; index++) bytes[index] = packed.charCodeAt(index);
const script = document.createElement("script");
script.textContent = strFromU8(inflateSync(bytes));
document.body.append(script);
