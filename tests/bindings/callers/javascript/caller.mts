// Verifies the two signatures of its arguments, then prints two of its own, each after its key.
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { bls12_381, p256 } from "amcl";

const argument = (i: number) => Buffer.from(process.argv[i + 1], "hex");
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");

const message = Buffer.from("hello");
const blsKey = bls12_381.BlsPublicKey.fromBytes(argument(1));
const ecKey = p256.PublicKey.fromCompressed(argument(3));
console.log(blsKey.verify(message, bls12_381.BlsSignature.fromBytes(argument(2))));
console.log(ecKey.verify(message, p256.Signature.fromDer(argument(4))));

const bls = bls12_381.BlsSecretKey.generate();
const ec = p256.SecretKey.generate();
console.log(`${bls.publicKey()} ${bls.sign(message)} ${ec.publicKey()}`);
console.log(hex(ec.sign(message).toDer()), hex(ecKey.encrypt(message)));

assert.equal(`${ec} ${inspect(ec)}`, "SecretKey(secret) SecretKey(secret)");
assert.throws(() => JSON.stringify(ec), /only by toBytes/);
assert.equal(JSON.stringify(ecKey), `"${hex(ecKey.toBytes())}"`);
assert.deepEqual(ec.publicKey(), ec.publicKey());
assert.notDeepEqual(ec.publicKey(), ecKey);
assert.notDeepEqual(ec, p256.SecretKey.generate());
assert(ec.equals(p256.SecretKey.fromBytes(ec.toBytes())) && !ecKey.equals(ec.publicKey()));
const long = new Uint8Array(3_000_000);
assert.deepEqual(ec.decrypt(ec.publicKey().encrypt(long)), long);
// @ts-expect-error: a scalar of another curve has the same shape
assert.throws(() => p256.G1.mulGenerator(bls12_381.Scalar.random()), /k must be a Scalar of this curve/);
// @ts-expect-error: text is not bytes
assert.throws(() => bls.sign("hello"), /message must be a Uint8Array/);
// @ts-expect-error: there is no such mode
assert.throws(() => bls.signWith(message, "nul", message), /one of basic,aug,pop/);
