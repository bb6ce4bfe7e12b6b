// The folder is named after the core's sources, so that a build of an earlier export is never run.
const response = await fetch(new URL("../build/$digest/amcl.wasm", import.meta.url));
if (!response.ok) throw new Error(`amcl's core is not at $${response.url}; run \`npm run build\``);

export const code = await response.arrayBuffer();
