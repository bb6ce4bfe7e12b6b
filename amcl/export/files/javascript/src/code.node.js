// What code.js does, under Node.
import { existsSync, readFileSync } from "node:fs";

const url = new URL("../build/$digest/amcl.wasm", import.meta.url);
if (!existsSync(url)) throw new Error(`amcl's core is not at $${url}; run \`npm run build\``);

export const code = readFileSync(url);
