// Packs the arguments of a call, as c/src/bridge/bridge.h describes, and makes it.
import { InvalidError, bytesOf, make } from "./value.js";
import { code } from "#code";

const { memory, amcl_bridge_call } = (await WebAssembly.instantiate(code)).instance.exports;

// The core has no heap, so all the memory that is added is ours.
const START = memory.buffer.byteLength;
const PAGE = 65536;
const MOST = 2 ** 31 - PAGE;

function requireLength(name, expected, found) {
  if (found !== expected) throw new RangeError(`${name} must have length ${expected}, not ${found}`);
}

function requireBytes(name, bytes) {
  // Unlike instanceof, this takes an array from another frame or test sandbox.
  if (ArrayBuffer.isView(bytes) && bytes[Symbol.toStringTag] === "Uint8Array") return bytes;
  throw new TypeError(`${name} must be a Uint8Array`);
}

export class Call {
  #pieces = [];
  #seed;
  #count;

  #add(bytes) {
    this.#pieces.push(bytes);
    return this;
  }

  value(name, value, Type) {
    const bytes = bytesOf(value, Type);
    if (!bytes) throw new TypeError(`${name} must be a ${Type.name} of this curve`);
    return this.#add(bytes);
  }

  bytes(name, bytes, size) {
    requireLength(name, size, requireBytes(name, bytes).length);
    return this.#add(bytes);
  }

  number(name, number) {
    if (!Number.isSafeInteger(number)) throw new TypeError(`${name} must be an integer`);
    const bytes = new Uint8Array(8);
    new DataView(bytes.buffer).setBigInt64(0, BigInt(number), true);
    return this.#add(bytes);
  }

  choice(name, option, options) {
    if (!options.includes(option)) throw new TypeError(`${name} must be one of ${options}`);
    return this.number(name, options.indexOf(option));
  }

  data(name, bytes) {
    return this.number(name, requireBytes(name, bytes).length).#add(bytes);
  }

  #list(name, items, add) {
    if (!Array.isArray(items)) throw new TypeError(`${name} must be an array`);
    requireLength(name, (this.#count ??= items.length), items.length);
    this.number(name, items.length);
    for (const item of items) add(`an item of ${name}`, item);
    return this;
  }

  values(name, values, Type) {
    return this.#list(name, values, (name, value) => this.value(name, value, Type));
  }

  messages(name, messages) {
    return this.#list(name, messages, (name, message) => this.data(name, message));
  }

  random(size) {
    return this.#add((this.#seed = crypto.getRandomValues(new Uint8Array(size))));
  }

  // Gives a copy of the result, or null if C refuses, and wipes everything else.
  #attempt(number, room, growth) {
    const length = this.#pieces.reduce((sum, piece) => sum + piece.length, 0);
    const size = length + room + growth * length;
    if (START + size > MOST) throw new RangeError(`the input is too long: ${length} bytes`);
    const lacking = START + size - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
    const buffer = new Uint8Array(memory.buffer, START, size);
    try {
      this.#pieces.reduce((place, piece) => (buffer.set(piece, place), place + piece.length), 0);
      const written = amcl_bridge_call(number, START, length, size - length);
      return written < 0 ? null : buffer.slice(length, length + written);
    } finally {
      buffer.fill(0);
      this.#seed?.fill(0);
    }
  }

  toVerdict(number, room, growth) {
    return this.#attempt(number, room, growth) !== null;
  }

  toData(number, room, growth, refusal) {
    const result = this.#attempt(number, room, growth);
    if (result === null) throw new InvalidError(refusal);
    return result;
  }

  toValue(number, room, growth, refusal, Type) {
    return make(Type, this.toData(number, room, growth, refusal));
  }

  toNumber(...call) {
    return Number(new DataView(this.toData(...call).buffer).getBigInt64(0, true));
  }
}
