package main

import (
	"slices"

	"github.com/consensys/gnark-crypto/ecc"
	bls12381fr "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	bls12381fft "github.com/consensys/gnark-crypto/ecc/bls12-381/fr/fft"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr/fft"
	"github.com/consensys/gnark-crypto/field/goldilocks"
	goldilocksfft "github.com/consensys/gnark-crypto/field/goldilocks/fft"
	"github.com/consensys/gnark-crypto/utils"
)

// Inputs and results are field elements, big-endian, one after another. A point is its affine
// coordinates. gnark's name for alt_bn128 is bn254.
var jobs = map[string]func(inputs [][]byte) job{
	"product":        product,
	"ntt":            ntt,
	"goldilocks ntt": goldilocksNTT,
	"bls12_381 ntt":  bls12381NTT,
	"g1 msm":         g1MSM,
	"g2 msm":         g2MSM,
	"proof":          proof,
}

type element[T any] interface {
	*T
	SetBytesCanonical([]byte) error
	Marshal() []byte
}

func decode[T any, P element[T]](data []byte) []T {
	var values []T
	for each := range slices.Chunk(data, len(P(new(T)).Marshal())) {
		var value T
		check(P(&value).SetBytesCanonical(each))
		values = append(values, value)
	}
	return values
}

func encode[T any, P element[T]](values ...T) []byte {
	var data []byte
	for i := range values {
		data = append(data, P(&values[i]).Marshal()...)
	}
	return data
}

func product(inputs [][]byte) job {
	a, b := decode[fr.Element](inputs[0]), decode[fr.Element](inputs[1])
	c := make(fr.Vector, len(a))
	return job{func() { c.Mul(a, b) }, func() []byte { return encode(c...) }}
}

// Each run transforms what the last one left, which spares gnark a copy.
func inNaturalOrder[T any, P element[T]](values []T, toBitReversed func()) job {
	run := func() {
		toBitReversed()
		utils.BitReverse(values)
	}
	return job{run, func() []byte { return encode[T, P](values...) }}
}

func ntt(inputs [][]byte) job {
	a := decode[fr.Element](inputs[0])
	domain := fft.NewDomain(uint64(len(a)))
	return inNaturalOrder(a, func() { domain.FFT(a, fft.DIF, fft.WithNbTasks(1)) })
}

func goldilocksNTT(inputs [][]byte) job {
	a := decode[goldilocks.Element](inputs[0])
	domain := goldilocksfft.NewDomain(uint64(len(a)))
	return inNaturalOrder(a, func() { domain.FFT(a, goldilocksfft.DIF, goldilocksfft.WithNbTasks(1)) })
}

func bls12381NTT(inputs [][]byte) job {
	a := decode[bls12381fr.Element](inputs[0])
	domain := bls12381fft.NewDomain(uint64(len(a)))
	return inNaturalOrder(a, func() { domain.FFT(a, bls12381fft.DIF, bls12381fft.WithNbTasks(1)) })
}

var oneTask = ecc.MultiExpConfig{NbTasks: 1}

func g1MSM(inputs [][]byte) job {
	var points []bn254.G1Affine
	for c := range slices.Chunk(decode[fp.Element](inputs[0]), 2) {
		points = append(points, bn254.G1Affine{X: c[0], Y: c[1]})
	}
	scalars, sum := decode[fr.Element](inputs[1]), new(bn254.G1Affine)
	return job{
		func() { must(sum.MultiExp(points, scalars, oneTask)) },
		func() []byte { return encode(sum.X, sum.Y) },
	}
}

func g2MSM(inputs [][]byte) job {
	var points []bn254.G2Affine
	for c := range slices.Chunk(decode[fp.Element](inputs[0]), 4) {
		x, y := bn254.E2{A0: c[0], A1: c[1]}, bn254.E2{A0: c[2], A1: c[3]}
		points = append(points, bn254.G2Affine{X: x, Y: y})
	}
	scalars, sum := decode[fr.Element](inputs[1]), new(bn254.G2Affine)
	return job{
		func() { must(sum.MultiExp(points, scalars, oneTask)) },
		func() []byte { return encode(sum.X.A0, sum.X.A1, sum.Y.A0, sum.Y.A1) },
	}
}
