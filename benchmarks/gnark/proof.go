package main

import (
	"encoding/binary"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark/backend/groth16"
	groth16bn254 "github.com/consensys/gnark/backend/groth16/bn254"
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

// The inputs are the number of squarings, and the chain's two ends. The result is the size of the
// key's domain, once the proof has been verified.
func proof(inputs [][]byte) job {
	field, ends := ecc.BN254.ScalarField(), decode[fr.Element](inputs[1])
	circuit := chain{squarings: int(binary.BigEndian.Uint64(inputs[0]))}
	system := must(frontend.Compile(field, r1cs.NewBuilder, &circuit))
	witness := must(frontend.NewWitness(&chain{First: ends[0], Last: ends[1]}, field))
	key, verifyingKey, err := groth16.Setup(system)
	check(err)
	var made groth16.Proof
	result := func() []byte {
		check(groth16.Verify(made, verifyingKey, must(witness.Public())))
		return binary.BigEndian.AppendUint64(nil, key.(*groth16bn254.ProvingKey).Domain.Cardinality)
	}
	return job{func() { made = must(groth16.Prove(system, key, witness)) }, result}
}
