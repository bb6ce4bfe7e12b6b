// Reads a JSON list of [function, arguments], and writes the list of results. Bytes are {hex: "..."}.
// A call that throws gives {error: "..."}.
import { json } from "node:stream/consumers";
import * as bbs from "@digitalbazaar/bbs-signatures";

const read = (value) => {
  if (Array.isArray(value)) return value.map(read);
  return value.hex === undefined ? value : Uint8Array.from(Buffer.from(value.hex, "hex"));
};
const write = (_, value) =>
  value instanceof Uint8Array ? { hex: Buffer.from(value).toString("hex") } : value;

const results = [];
for (const [name, given] of await json(process.stdin)) {
  const options = Object.fromEntries(Object.entries(given).map(([k, v]) => [k, read(v)]));
  results.push(await bbs[name](options).catch((error) => ({ error: error.message })));
}
console.log(JSON.stringify(results, write));
