// What the tests share. Their answers come from amcl's Python package.
import assert from "node:assert/strict";

const ERRORS = { InvalidError: "invalid", RangeError: "length", TypeError: "null" };

export const unhex = (digits) => Buffer.from(digits, "hex");

function outcome(call) {
  try {
    const result = call();
    if (typeof result !== "object") return `${result}`;
    return Buffer.from(result.toBytes?.() ?? result).toString("hex");
  } catch (error) {
    return ERRORS[error.name] ?? `${error}`;
  }
}

// Takes a result as text, the kind of an error, or "varies" for a new result each time.
export function expect(expected, call) {
  if (expected === "varies") assert.notEqual(outcome(call), outcome(call));
  else assert.equal(outcome(call), expected);
}
