// elliptic on secp256k1, p256 and ed25519. This release has known faults, which the check finds.
//
//     npm ci && amcl check --curve secp256k1 -- node adapter.js
import { createInterface } from "node:readline";
import elliptic from "elliptic";

// Its own classes, so that no second copy of either package is loaded.
const BN = elliptic.curves.p256.n.constructor;
const hashes = { 32: elliptic.curves.p256.hash, 48: elliptic.curves.p384.hash, 64: elliptic.curves.p521.hash };

function parse(v) {
  if (typeof v !== "string") return v && v.map(parse);
  return v.startsWith("0x") ? new BN(v.slice(2), 16) : [...Buffer.from(v, "hex")];
}

function write(v) {
  if (typeof v === "boolean") return v;
  if (Array.isArray(v)) return Buffer.from(v).toString("hex");
  if (v.isInfinity() && v.curve.type === "short") return null;
  return [v.getX(), v.getY()].map((c) => `0x${c.toString(16)}`);
}

function group(curve) {
  const point = (P) => (P ? curve.point(...P) : curve.point(null, null));
  return {
    "g1.add": (P, Q) => point(P).add(point(Q)),
    "g1.double": (P) => point(P).dbl(),
    "g1.mul": (P, k) => point(P).mul(k),
  };
}

function weierstrass(name) {
  const ec = new elliptic.ec(name);
  const halves = (sig) => ({ r: sig.slice(0, 32), s: sig.slice(32) });
  const sign = (d, digest) =>
    new elliptic.ec({ curve: elliptic.curves[name], hash: hashes[digest.length] }).sign(digest, d);
  const decode = (data) => {
    const key = ec.keyFromPublic(data);
    const { result, reason } = key.validate();
    if (!result) throw new Error(reason);
    return key.getPublic();
  };
  return {
    ...group(ec.curve),
    "g1.decode": decode,
    "ecdsa.sign": (d, digest) => {
      const { r, s } = sign(d, digest);
      return [...r.toArray("be", 32), ...s.toArray("be", 32)];
    },
    "ecdsa.sign_der": (d, digest) => sign(d, digest).toDER(),
    "ecdsa.verify": ([x, y], digest, sig) => sig.length === 64 && ec.verify(digest, halves(sig), { x, y }),
    "ecdsa.verify_der": ([x, y], digest, sig) => ec.verify(digest, sig, { x, y }),
    "ecdsa.recover": (digest, sig, v) => ec.recoverPubKey(digest, halves(sig), v.toNumber()),
    ecdh: (secret, peer) => ec.keyFromPrivate(secret).derive(decode(peer)).toArray("be", 32),
  };
}

function edwards(name) {
  const ed = new elliptic.eddsa(name);
  return {
    ...group(ed.curve),
    "g1.decode": (data) => {
      const P = ed.decodePoint(data);
      if (!P.mul(ed.curve.n).isInfinity()) throw new Error("not in the subgroup");
      return P;
    },
    "eddsa.public_key": (seed) => ed.keyFromSecret(seed).getPublic(),
    "eddsa.sign": (seed, msg) => ed.sign(msg, seed).toBytes(),
    "eddsa.verify": (key, msg, sig) => ed.verify(msg, sig, key),
    "eddsa.verify_strict": (key, msg, sig) => ed.verify(msg, sig, key),
  };
}

const curves = { secp256k1: weierstrass("secp256k1"), p256: weierstrass("p256"), ed25519: edwards("ed25519") };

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
