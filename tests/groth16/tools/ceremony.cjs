// node ceremony.cjs CURVE POWER CIRCUIT
// Has snarkjs make a key for CIRCUIT.r1cs, and a witness for input.json. One process serves every
// step, since each start of snarkjs compiles its curve again.
const snarkjs = require("snarkjs");
const fs = require("fs");
const [name, power, circuit] = process.argv.slice(2);

async function main() {
  const curve = await snarkjs.curves.getCurveFromName(name);
  await snarkjs.powersOfTau.newAccumulator(curve, Number(power), "empty.ptau");
  await snarkjs.powersOfTau.contribute("empty.ptau", "powers.ptau", "test", "entropy");
  await snarkjs.powersOfTau.preparePhase2("powers.ptau", "prepared.ptau");
  await snarkjs.zKey.newZKey(`${circuit}.r1cs`, "prepared.ptau", "first.zkey");
  await snarkjs.zKey.contribute("first.zkey", "circuit.zkey", "test", "entropy");
  const key = await snarkjs.zKey.exportVerificationKey("circuit.zkey");
  fs.writeFileSync("verification_key.json", JSON.stringify(key, null, 1));
  const input = JSON.parse(fs.readFileSync("input.json"));
  await snarkjs.wtns.calculate(input, `${circuit}_js/${circuit}.wasm`, "witness.wtns");
  await curve.terminate();
}

main();
