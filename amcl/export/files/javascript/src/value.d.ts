/** The mathematics refused something, such as a point off the curve. */
export declare class InvalidError extends Error {}

/** A scalar, a point, a key or a signature. It holds checked bytes, and never changes. */
export declare abstract class Value {
  /** Gives a copy of its bytes. */
  toBytes(): Uint8Array;
  /** Compares all of the bytes of two values. */
  equals(other: this): boolean;
  /** Gives it in hexadecimal, unless it is a secret. */
  toString(): string;
  /** Gives it in hexadecimal, and throws if it is a secret. */
  toJSON(): string;
}
