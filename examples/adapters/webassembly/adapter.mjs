// An export of amcl itself, compiled to WebAssembly.
//
//     amcl export --curve bls12_381 --rsa-bits 2048 DIR && make -C DIR wasm
//     amcl check --curve bls12_381 -- node adapter.mjs DIR
import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const folder = process.argv[2];
const header = readFileSync(`${folder}/amcl.h`, "utf8");
const wasm = (await WebAssembly.instantiate(readFileSync(`${folder}/build/amcl.wasm`))).instance.exports;
const heap = wasm.memory.grow(64) << 16;
const memory = Buffer.from(wasm.memory.buffer);

class Rejected extends Error {}
class Unsupported extends Error {}

function need(fact, Failure = Rejected) {
  if (!fact) throw new Failure();
}

let top;
function place(bytes) {
  memory.set(bytes, top);
  const address = top;
  top += (bytes.length + 8) & ~7;
  return address;
}

const room = (size) => place(Buffer.alloc(size));
const lower = (arg) => (Buffer.isBuffer(arg) ? place(arg) : arg);
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const bytesOf = (n, size) => Buffer.from(n.toString(16).padStart(2 * size, "0"), "hex");
const sized = (bytes, size) => (need(bytes.length === size), bytes);
const sha256 = (message) => createHash("sha256").update(message).digest();

function numbers(bytes, size) {
  const at = (i) => BigInt(`0x${bytes.toString("hex", i * size, (i + 1) * size)}`);
  return Array.from({ length: bytes.length / size }, (_, i) => at(i));
}

// Calls of one part of the export. `get` passes an output first, and returns it.
function part(name) {
  const find = (op) => (need(wasm[`amcl_${name}_${op}`], Unsupported), wasm[`amcl_${name}_${op}`]);
  const size = (of) => Number(header.match(`#define AMCL_${name.toUpperCase()}_${of} (\\d+)`)?.[1]);
  const ask = (op, ...args) => find(op)(...args.map(lower)) !== 0;
  function get(op, length, ...args) {
    find(op);
    const out = room(length);
    need(ask(op, out, ...args));
    return Buffer.from(memory.subarray(out, out + length));
  }
  return { find, size, ask, get };
}

// Fields are not in amcl.h, so these go through the amcl_field of src/include/amcl_descriptors.h.
function field(name, { find }) {
  const member = (i) => memory.readUInt32LE(find(name).value + 4 * i);
  const apply = (index) => (...args) => {
    const [degree, size] = [member(1), member(2)];
    const out = room(degree * size);
    const operands = args.map((a) => place(Buffer.concat([a].flat().map((c) => bytesOf(c, size)))));
    need(!wasm.__indirect_function_table.get(member(index))(out, ...operands));
    const result = numbers(memory.subarray(out, out + degree * size), size);
    return degree === 1 ? result[0] : result;
  };
  const members = Object.entries({ add: 4, sub: 5, mul: 6, inv: 8, sqrt: 10 });
  return Object.fromEntries(members.map(([op, index]) => [`${name}.${op}`, apply(index)]));
}

function curveOperations(curve) {
  const { find, size, ask, get } = part(curve);
  const [F, K, G1, G2] = ["FIELD", "SCALAR", "G1", "G2"].map((of) => size(`${of}_BYTES`));
  const isMontgomery = !wasm[`amcl_${curve}_g1_add`];
  const scalar = (k) => get("scalar_reduce", K, bytesOf(k, K), K);
  const packed = (value) => Buffer.concat([value].flat(2).map((c) => bytesOf(c, F)));

  function group(g, length, degree) {
    const isSec1 = header.match(`format (\\w+).*\\n#define AMCL_${curve.toUpperCase()}_G1_`)[1] === "sec1";
    const point = (P) =>
      P ? get(`${g}_from_coordinates`, length, packed(P)) : get(`${g}_mul_generator`, length, scalar(0n));
    function coordinates(bytes) {
      const c = numbers(get(`${g}_coordinates`, (isMontgomery ? 1 : 2) * degree * F, bytes), F);
      return c.every((each) => each === 0n) ? null : degree === 1 ? c : [c.slice(0, 2), c.slice(2)];
    }
    const add = (a, b) => get(`${g}_add`, length, a, b);
    const times = (P, k) => get(`${g}_mul`, length, point(P), scalar(k));
    const isPadded = (bytes) => isSec1 && !bytes.some(Boolean);
    const operations = {
      [`${g}.add`]: (P, Q) => coordinates(add(point(P), point(Q))),
      [`${g}.double`]: (P) => coordinates(isMontgomery ? times(P, 2n) : add(point(P), point(P))),
      [`${g}.mul`]: (P, k) => coordinates(times(P, k)),
      [`${g}.lincomb`]: (P, a, Q, b) => coordinates(add(times(P, a), times(Q, b))),
      [`${g}.encode`]: (P) => (isPadded(point(P)) ? Buffer.alloc(1) : point(P)),
      [`${g}.decode`]: (bytes) => (need(!isPadded(bytes)), coordinates(sized(bytes, length))),
      [`${g}.hash`]: (m, tag) => coordinates(get(`${g}_hash`, length, m, m.length, tag, tag.length)),
    };
    return { point, add, operations };
  }

  const [g1, g2] = [group("g1", G1, 1), group("g2", G2, 2)];
  const gt = (op, ...args) => numbers(get(op, 12 * F, ...args), F);
  const sides = (pairs) => [g1, g2].map((g, i) => Buffer.concat(pairs.map((pair) => g.point(pair[i]))));
  const keys = (pks) => Buffer.concat(pks.map((pk) => sized(pk, G1)));
  return {
    ...Object.assign({}, ...["fp", "fr", "fp2"].map((name) => field(name, { find }))),
    ...g1.operations,
    ...g2.operations,
    pairing: (P, Q) => gt("pair", ...sides([[P, Q]]), 1),
    pairing_check: (pairs) => ask("pair_check", ...sides(pairs), pairs.length),
    "gt.mul": (g, h) => gt("gt_product", packed(g), packed(h)),
    "gt.pow": (g, k) => gt("gt_power", packed(g), scalar(k)),
    "bls.public_key": (sk) => (need(sk), get("g1_mul_generator", G1, bytesOf(sk, K))),
    "bls.sign": (sk, m) => get("bls_sign", G2, bytesOf(sk, K), m, m.length),
    "bls.verify": (pk, m, sig) => ask("bls_verify", sized(pk, G1), m, m.length, sized(sig, G2)),
    "bls.aggregate": (sigs) => (
      need(sigs.length), sigs.reduce((sum, sig) => g2.add(sum, sized(sig, G2)), g2.point(null))
    ),
    "bls.aggregate_verify": (pks, ms, sig) => {
      const messages = words(...ms.flatMap((m) => [place(m), m.length]));
      need(pks.length === ms.length);
      return ask("bls_aggregate_verify", keys(pks), messages, pks.length, sized(sig, G2));
    },
    "ecdsa.sign": (d, digest) => {
      need(digest.length === size("DIGEST_BYTES"), Unsupported);
      return get("ecdsa_sign", 2 * K, bytesOf(d, K), digest);
    },
    "ecdsa.verify": (Q, digest, sig) =>
      ask("ecdsa_verify", g1.point(Q), digest, digest.length, sized(sig, 2 * K)),
    ecdh: (d, key) => get(isMontgomery ? "xdh" : "ecdh", F, d, sized(key, G1)),
    "eddsa.public_key": (seed) => get("eddsa_public_key", G1, seed),
    "eddsa.sign": (seed, m) => get("eddsa_sign", 2 * G1, seed, m, m.length),
    "eddsa.verify": (key, m, sig) => ask("eddsa_verify", sized(key, G1), m, m.length, sized(sig, 2 * G1)),
  };
}

function rsaOperations() {
  const { ask, get } = part("rsa2048");
  const withE = (e, key) => (need(e === 65537n, Unsupported), key);
  const secret = (p, q, e) => withE(e, Buffer.concat([bytesOf(p, 128), bytesOf(q, 128)]));
  const verify = (isPss) => (n, e, m, sig) =>
    ask("verify", withE(e, bytesOf(n, 256)), sha256(m), sized(sig, 256), isPss);
  function generator() {
    const drbg = room(256);
    wasm.amcl_drbg_init(drbg, wasm.amcl_sha256.value, place(randomBytes(48)), 48);
    return drbg;
  }
  return {
    "rsa.sign": (p, q, e, m) => get("sign", 256, secret(p, q, e), sha256(m), 0, generator()),
    "rsa.verify": verify(0),
    "rsa.pss_verify": verify(1),
    "rsa.decrypt": (p, q, e, ciphertext) => {
      const length = room(4);
      const plain = get("decrypt", 256, length, secret(p, q, e), sized(ciphertext, 256), generator());
      return plain.subarray(0, memory.readUInt32LE(length));
    },
  };
}

function parse(v) {
  if (typeof v !== "string") return v && v.map(parse);
  return v.startsWith("0x") ? BigInt(v) : Buffer.from(v, "hex");
}

function write(v) {
  if (typeof v === "bigint") return `0x${v.toString(16)}`;
  return Buffer.isBuffer(v) ? v.toString("hex") : Array.isArray(v) ? v.map(write) : v;
}

const curves = {};
function reply({ curve, op, args }) {
  top = heap;
  try {
    part(curve).find("self_test");
    const operation = (curves[curve] ??= { ...curveOperations(curve), ...rsaOperations() })[op];
    need(operation, Unsupported);
    return { result: write(operation(...parse(args))) };
  } catch (error) {
    if (error instanceof Rejected) return { rejected: "refused" };
    if (error instanceof Unsupported) return { unsupported: true };
    throw error;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...reply(request) }));
}
