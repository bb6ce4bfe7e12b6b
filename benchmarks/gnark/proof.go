package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark/backend/groth16"
	groth16bn254 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/constraint"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
)

// The prover knows a First that gives Last when it is squared so many times.
type chain struct {
	Last      frontend.Variable `gnark:",public"`
	First     frontend.Variable
	squarings int
}

func (c *chain) Define(api frontend.API) error {
	x := c.First
	for range c.squarings {
		x = api.Mul(x, x)
	}
	api.AssertIsEqual(x, c.Last)
	return nil
}

// The file gets its name only when it is whole.
func saveNewKeys(system constraint.ConstraintSystem, path string) {
	proving, verifying, err := groth16.Setup(system)
	check(err)
	var data bytes.Buffer
	must(verifying.WriteRawTo(&data))
	check(proving.WriteDump(&data))
	draft := fmt.Sprint(path, ".draft-", os.Getpid())
	check(os.WriteFile(draft, data.Bytes(), 0o666))
	check(os.Rename(draft, path))
}

func keys(system constraint.ConstraintSystem, path string) (*groth16bn254.ProvingKey, *groth16bn254.VerifyingKey) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		saveNewKeys(system, path)
	}
	data := bytes.NewReader(must(os.ReadFile(path)))
	proving, verifying := new(groth16bn254.ProvingKey), new(groth16bn254.VerifyingKey)
	must(verifying.ReadFrom(data))
	check(proving.ReadDump(data))
	return proving, verifying
}

// The inputs are the number of squarings, the chain's two ends, and the file that keeps the keys.
// The result is the size of the domain, once the proof has been verified.
func proof(inputs [][]byte) job {
	field, ends := ecc.BN254.ScalarField(), decode[fr.Element](inputs[1])
	circuit := chain{squarings: int(binary.BigEndian.Uint64(inputs[0]))}
	system := must(frontend.Compile(field, r1cs.NewBuilder, &circuit))
	witness := must(frontend.NewWitness(&chain{First: ends[0], Last: ends[1]}, field))
	proving, verifying := keys(system, string(inputs[2]))
	var made groth16.Proof
	result := func() []byte {
		check(groth16.Verify(made, verifying, must(witness.Public())))
		return binary.BigEndian.AppendUint64(nil, proving.Domain.Cardinality)
	}
	return job{func() { made = must(groth16.Prove(system, proving, witness)) }, result}
}
