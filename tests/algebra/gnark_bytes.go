// Prints multiples of the generators as gnark-crypto writes them, compressed and not.
package main

import (
	"fmt"
	"math/big"

	bls377 "github.com/consensys/gnark-crypto/ecc/bls12-377"
	bls "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/grumpkin"
	"github.com/consensys/gnark-crypto/ecc/secp256k1"
	"github.com/consensys/gnark-crypto/ecc/secp256r1"
)

func show(what string, k *big.Int, short, long any) {
	fmt.Printf("%s %d %x %x\n", what, k, short, long)
}

func main() {
	for _, n := range []int64{0, 1, 2, 13} {
		k := big.NewInt(n)
		p, q := new(bn254.G1Affine).ScalarMultiplicationBase(k), new(bn254.G2Affine).ScalarMultiplicationBase(k)
		show("alt_bn128 G1", k, p.Bytes(), p.RawBytes())
		show("alt_bn128 G2", k, q.Bytes(), q.RawBytes())
		r, s := new(bls.G1Affine).ScalarMultiplicationBase(k), new(bls.G2Affine).ScalarMultiplicationBase(k)
		show("bls12_381 G1", k, r.Bytes(), r.RawBytes())
		show("bls12_381 G2", k, s.Bytes(), s.RawBytes())
		t, u := new(secp256k1.G1Affine).ScalarMultiplicationBase(k), new(secp256r1.G1Affine).ScalarMultiplicationBase(k)
		show("secp256k1 G", k, t.Bytes(), t.RawBytes())
		show("p256 G", k, u.Bytes(), u.RawBytes())
		v, w := new(bls377.G1Affine).ScalarMultiplicationBase(k), new(bls377.G2Affine).ScalarMultiplicationBase(k)
		show("bls12_377 G1", k, v.Bytes(), v.RawBytes())
		show("bls12_377 G2", k, w.Bytes(), w.RawBytes())
		x := new(grumpkin.G1Affine).ScalarMultiplicationBase(k)
		show("grumpkin G", k, x.Bytes(), x.RawBytes())
		if n == 1 {
			f, _ := bls377.Pair([]bls377.G1Affine{*v}, []bls377.G2Affine{*w})
			show("bls12_377 GT", k, f.Bytes(), f.Bytes())
			g, _ := bn254.Pair([]bn254.G1Affine{*p}, []bn254.G2Affine{*q})
			show("alt_bn128 GT", k, g.Bytes(), g.Bytes())
			h, _ := bls.Pair([]bls.G1Affine{*r}, []bls.G2Affine{*s})
			show("bls12_381 GT", k, h.Bytes(), h.Bytes())
		}
	}
}
