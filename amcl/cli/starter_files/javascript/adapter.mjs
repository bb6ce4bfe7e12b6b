// An adapter for `amcl check`. `amcl vectors` shows each operation's arguments and results.
//
//   amcl check --curve bls12_381 -- node adapter.mjs

import { createInterface } from "node:readline";

const CURVE = "bls12_381";
const P = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaabn;

/** The library refuses this input. Any other error is reported as a crash. */
class Rejected extends Error {}
/** The library does not claim to handle this case. */
class Unsupported extends Error {}

function invert(a) {
  if (a === 0n) throw new Rejected("0 has no inverse");
  let [r, nextR, t, nextT] = [P, a, 0n, 1n];
  while (nextR !== 0n) [r, nextR, t, nextT] = [nextR, r % nextR, nextT, t - (r / nextR) * nextT];
  return (t + P) % P;
}

// CALL YOUR LIBRARY HERE, in place of this arithmetic, and add the operations that it has.
// Arguments and results are bigints, Uint8Arrays, booleans, null and arrays: a point is [x, y] or
// null. An operation may be async. Log with console.error, since stdout is for replies.
const operations = {
  "fp.add": (a, b) => (a + b) % P,
  "fp.mul": (a, b) => (a * b) % P,
  "fp.inv": invert,
  "fp2.add": ([a0, a1], [b0, b1]) => [(a0 + b0) % P, (a1 + b1) % P],
};

function decode(value) {
  if (Array.isArray(value)) return value.map(decode);
  if (typeof value !== "string") return value;
  return value.startsWith("0x") ? BigInt(value) : Uint8Array.from(Buffer.from(value, "hex"));
}

function encode(value) {
  if (Array.isArray(value)) return value.map(encode);
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  return ["bigint", "number"].includes(typeof value) ? "0x" + value.toString(16) : value;
}

async function answer({ curve, op, args }) {
  if (curve !== CURVE || !Object.hasOwn(operations, op)) return { unsupported: true };
  try {
    return { result: encode(await operations[op](...decode(args))) };
  } catch (error) {
    if (error instanceof Unsupported) return { unsupported: true };
    if (error instanceof Rejected) return { rejected: error.message };
    throw error;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...(await answer(request)) }));
}
