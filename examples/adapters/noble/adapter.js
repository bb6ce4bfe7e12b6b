// noble-curves on bls12_381, and on the nine other curves that `curves` lists.
//
//     npm ci && amcl check --curve bls12_381 -- node adapter.js
import { createInterface } from "node:readline";
import { ecdsa } from "@noble/curves/abstract/weierstrass.js";
import { bls12_381 as bls } from "@noble/curves/bls12-381.js";
import { ed25519, ed25519_hasher, ristretto255_hasher, x25519 } from "@noble/curves/ed25519.js";
import { babyjubjub, brainpoolP384r1, brainpoolP512r1, jubjub } from "@noble/curves/misc.js";
import { p256, p256_hasher } from "@noble/curves/nist.js";
import { secp256k1, secp256k1_hasher } from "@noble/curves/secp256k1.js";
import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";

function parse(v) {
  if (typeof v !== "string") return v && v.map(parse);
  return v.startsWith("0x") ? BigInt(v) : Uint8Array.from(Buffer.from(v, "hex"));
}

function write(v) {
  if (typeof v === "bigint") return `0x${v.toString(16)}`;
  if (v instanceof Uint8Array) return Buffer.from(v).toString("hex");
  if (v instanceof ristretto255_hasher.Point) return write(v.toBytes());
  if (v.toAffine) {
    const { x, y } = v.toAffine();
    // Only an Edwards point has T.
    return v.is0() && !("T" in v) ? null : [write(x), write(y)];
  }
  return typeof v === "boolean" ? v : [v.c0, v.c1, v.c2].filter((c) => c !== undefined).flatMap(write);
}

function field(name, F, read = (a) => a) {
  const entries = ["add", "sub", "mul", "inv", "sqrt"].map((op) => [
    `${name}.${op}`,
    (...args) => F[op](...args.map(read)),
  ]);
  return Object.fromEntries(entries);
}

const pointOf = (Point, read = (c) => c) => (P) => {
  if (P instanceof Uint8Array) return Point.fromBytes(P);
  return P ? Point.fromAffine({ x: read(P[0]), y: read(P[1]) }) : Point.ZERO;
};

function group(name, { Point, hashToCurve, mapToCurve }, compressed, read) {
  const point = pointOf(Point, read);
  // `multiply` takes only scalars from 1 to r - 1.
  const times = (P, k) => (k % Point.Fn.ORDER ? point(P).multiply(k % Point.Fn.ORDER) : Point.ZERO);
  return {
    [`${name}.add`]: (P, Q) => point(P).add(point(Q)),
    [`${name}.double`]: (P) => point(P).double(),
    [`${name}.mul`]: times,
    [`${name}.lincomb`]: (P, a, Q, b) => times(P, a).add(times(Q, b)),
    [`${name}.encode`]: (P) => point(P).toBytes(compressed),
    [`${name}.decode`]: (data) => {
      const P = Point.fromBytes(data);
      if (!P.isTorsionFree()) throw new Error("not in the subgroup");
      return P;
    },
    [`${name}.hash`]: hashToCurve && ((msg, DST) => hashToCurve(msg, { DST })),
    [`${name}.map`]: mapToCurve,
  };
}

const plainCurve = (hasher, compressed) => ({
  ...field("fp", hasher.Point.Fp),
  ...field("fr", hasher.Point.Fn),
  ...group("g1", hasher, compressed),
});

function weierstrass(curve, hasher = curve) {
  const options = { prehash: false, lowS: false };
  const key = (Q) => pointOf(curve.Point)(Q).toBytes();
  const signer = (digest) => ecdsa(curve.Point, { 32: sha256, 48: sha384, 64: sha512 }[digest.length]);
  return {
    ...plainCurve(hasher, false),
    "ecdsa.sign": (d, digest) => signer(digest).sign(digest, curve.Point.Fn.toBytes(d), options),
    "ecdsa.verify": (Q, digest, sig) => curve.verify(sig, digest, key(Q), options),
    ecdh: (secret, peer) => curve.getSharedSecret(secret, peer).slice(1),
  };
}

const { Fp, Fr, Fp2, Fp12 } = bls.fields;
const fp2 = (c) => Fp2.fromBigTuple(c);
const fp12 = (c) => Fp12.fromBigTwelve(c);
const [g1, g2] = [pointOf(bls.G1.Point), pointOf(bls.G2.Point, fp2)];
const signer = bls.longSignatures;
const hashed = (msg) => signer.hash(msg, "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_");

const curves = {
  bls12_381: {
    ...field("fp", Fp),
    ...field("fr", Fr),
    ...field("fp2", Fp2, fp2),
    ...field("fp12", Fp12, fp12),
    ...group("g1", bls.G1, true),
    ...group("g2", bls.G2, true, fp2),
    "fp12.frobenius": (a) => Fp12.frobeniusMap(fp12(a), 1),
    pairing: (P, Q) => bls.pairing(g1(P), g2(Q)),
    final_exp: (f) => Fp12.finalExponentiate(fp12(f)),
    "bls.public_key": (sk) => signer.getPublicKey(Fr.toBytes(sk)).toBytes(),
    "bls.sign": (sk, msg) => signer.sign(hashed(msg), Fr.toBytes(sk)).toBytes(),
    "bls.verify": (pk, msg, sig) => signer.verify(sig, hashed(msg), pk),
    "bls.aggregate": (sigs) => signer.aggregateSignatures(sigs).toBytes(),
  },
  p256: weierstrass(p256, p256_hasher),
  secp256k1: weierstrass(secp256k1, secp256k1_hasher),
  brainpoolp384r1: weierstrass(brainpoolP384r1),
  brainpoolp512r1: weierstrass(brainpoolP512r1),
  jubjub: plainCurve(jubjub),
  // Its bytes are not circomlib's, so check it with `--format rfc8032`.
  baby_jubjub: plainCurve(babyjubjub),
  ristretto255: {
    ...plainCurve(ristretto255_hasher),
    "g1.from_uniform_bytes": ristretto255_hasher.deriveToCurve,
  },
  ed25519: {
    ...plainCurve(ed25519_hasher),
    "eddsa.public_key": (seed) => ed25519.getPublicKey(seed),
    "eddsa.sign": (seed, msg) => ed25519.sign(msg, seed),
    // By default it follows ZIP 215, which takes an R that RFC 8032 does not decode.
    "eddsa.verify": (key, msg, sig) => ed25519.verify(sig, msg, key),
    "eddsa.verify_strict": (key, msg, sig) => ed25519.verify(sig, msg, key, { zip215: false }),
  },
  curve25519: { ecdh: (scalar, u) => x25519.getSharedSecret(scalar, u) },
};

function reply({ curve, op, args }) {
  const operation = curves[curve]?.[op];
  if (!operation) return { unsupported: true };
  try {
    return { result: write(operation(...parse(args))) };
  } catch (error) {
    return { rejected: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...reply(request) }));
}
