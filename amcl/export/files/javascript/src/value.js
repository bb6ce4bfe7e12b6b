export class InvalidError extends Error {
  name = "InvalidError";
}

// Only call.js makes a value, from bytes that C has checked. They are kept here, out of reach.
const contents = new WeakMap();
const PERMIT = Symbol();

const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const make = (Type, bytes) => new Type(PERMIT, bytes);

export const bytesOf = (value, Type) => (value instanceof Type ? contents.get(value) : undefined);

export class Value {
  constructor(permit, bytes) {
    if (permit !== PERMIT) throw new TypeError(`use ${new.target.name}.fromBytes, not new`);
    contents.set(this, bytes);
    // A deep comparison sees only this. It finds two secrets unequal, and not all of them equal.
    this.hex = new.target.isSecret ? Symbol("secret") : hex(bytes);
    Object.freeze(this);
  }

  toBytes() {
    return contents.get(this).slice();
  }

  equals(other) {
    const theirs = bytesOf(other, this.constructor);
    return theirs?.reduce((bits, byte, i) => bits | (byte ^ contents.get(this)[i]), 0) === 0;
  }

  toString() {
    return this.constructor.isSecret ? `${this.constructor.name}(secret)` : this.hex;
  }

  toJSON() {
    if (this.constructor.isSecret) throw new TypeError("a secret is written only by toBytes");
    return this.hex;
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.constructor.isSecret ? `${this}` : `${this.constructor.name}(${this})`;
  }
}
