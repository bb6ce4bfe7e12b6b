// gnark-crypto on bls12_381.
//
//	go build -o adapter . && amcl check --curve bls12_381 -- ./adapter
package main

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math/big"
	"os"

	"github.com/consensys/gnark-crypto/ecc"
	bls "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
)

type list = []any

// An operation returns its result, or an error to reject its arguments.
var operations = map[string]func(a list) any{}

func integer(v any) *big.Int  { n, _ := new(big.Int).SetString(v.(string), 0); return n }
func bytesOf(v any) []byte    { b, _ := hex.DecodeString(v.(string)); return b }
func readFp(v any) fp.Element { return *new(fp.Element).SetBigInt(integer(v)) }
func readFr(v any) fr.Element { return *new(fr.Element).SetBigInt(integer(v)) }
func readFp2(v any) bls.E2    { return bls.E2{A0: readFp(v.(list)[0]), A1: readFp(v.(list)[1])} }

func each[T any](values any, read func(any) T) (all []T) {
	for _, v := range values.(list) {
		all = append(all, read(v))
	}
	return all
}

func pairsOf(z *bls.E12) []*bls.E2 {
	return []*bls.E2{&z.C0.B0, &z.C0.B1, &z.C0.B2, &z.C1.B0, &z.C1.B1, &z.C1.B2}
}

func readFp12(v any) (z bls.E12) {
	for i, pair := range pairsOf(&z) {
		*pair = readFp2(v.(list)[2*i:])
	}
	return z
}

// gnark-crypto's identity is (0, 0).
func readG1(v any) (p bls.G1Affine) {
	if xy, ok := v.(list); ok {
		p.X, p.Y = readFp(xy[0]), readFp(xy[1])
	}
	return p
}

func readG2(v any) (p bls.G2Affine) {
	if xy, ok := v.(list); ok {
		p.X, p.Y = readFp2(xy[0]), readFp2(xy[1])
	}
	return p
}

func write(value any) any {
	switch v := value.(type) {
	case interface{ BigInt(*big.Int) *big.Int }:
		return "0x" + v.BigInt(new(big.Int)).Text(16)
	case *bls.E2:
		return list{write(&v.A0), write(&v.A1)}
	case *bls.E12:
		var coeffs list
		for _, pair := range pairsOf(v) {
			coeffs = append(coeffs, write(pair).(list)...)
		}
		return coeffs
	case *bls.G1Affine:
		if !v.IsInfinity() {
			return list{write(&v.X), write(&v.Y)}
		}
	case *bls.G2Affine:
		if !v.IsInfinity() {
			return list{write(&v.X), write(&v.Y)}
		}
	case []byte:
		return hex.EncodeToString(v)
	case bool:
		return v
	}
	return nil
}

func ref[T any](v T) *T { return &v }

func orError[T any](v T, err error) any {
	if err != nil {
		return err
	}
	return &v
}

func addField[T any, P interface {
	*T
	Add(a, b *T) *T
	Sub(a, b *T) *T
	Mul(a, b *T) *T
	Inverse(a *T) *T
	IsZero() bool
}](name string, read func(any) T) {
	operations[name+".add"] = func(a list) any { return P(new(T)).Add(ref(read(a[0])), ref(read(a[1]))) }
	operations[name+".sub"] = func(a list) any { return P(new(T)).Sub(ref(read(a[0])), ref(read(a[1]))) }
	operations[name+".mul"] = func(a list) any { return P(new(T)).Mul(ref(read(a[0])), ref(read(a[1]))) }
	operations[name+".inv"] = func(a list) any {
		// The library documents that the inverse of 0 is 0, and leaves this test to its caller.
		if P(ref(read(a[0]))).IsZero() {
			return errors.New("0 has no inverse")
		}
		return P(new(T)).Inverse(ref(read(a[0])))
	}
}

func addRoot[T any, P interface {
	*T
	Legendre() int
	Sqrt(a *T) *T
}](name string, read func(any) T) {
	operations[name+".sqrt"] = func(a list) any {
		if P(ref(read(a[0]))).Legendre() < 0 {
			return errors.New("not a square")
		}
		return P(new(T)).Sqrt(ref(read(a[0])))
	}
}

func addGroup[T, J any, P interface {
	*T
	Add(a, b *T) *T
	Double(a *T) *T
	ScalarMultiplication(a *T, k *big.Int) *T
	MultiExp(points []T, scalars []fr.Element, config ecc.MultiExpConfig) (*T, error)
	FromJacobian(a *J) *T
	SetBytes(data []byte) (int, error)
}, PJ interface {
	*J
	FromAffine(a *T) *J
	ScalarMultiplication(a *J, k *big.Int) *J
	AddAssign(a *J) *J
}](name string, read func(any) T, hash func(msg, dst []byte) (T, error)) {
	multiple := func(p, k any) *J {
		return PJ(new(J)).ScalarMultiplication(PJ(new(J)).FromAffine(ref(read(p))), integer(k))
	}
	operations[name+".add"] = func(a list) any { return P(new(T)).Add(ref(read(a[0])), ref(read(a[1]))) }
	operations[name+".double"] = func(a list) any { return P(new(T)).Double(ref(read(a[0]))) }
	operations[name+".mul"] = func(a list) any {
		return P(new(T)).ScalarMultiplication(ref(read(a[0])), integer(a[1]))
	}
	operations[name+".lincomb"] = func(a list) any {
		return P(new(T)).FromJacobian(PJ(multiple(a[0], a[1])).AddAssign(multiple(a[2], a[3])))
	}
	operations[name+".msm"] = func(a list) any {
		var sum T
		_, err := P(&sum).MultiExp(each(a[0], read), each(a[1], readFr), ecc.MultiExpConfig{})
		return orError(sum, err)
	}
	operations[name+".decode"] = func(a list) any {
		var p T
		used, err := P(&p).SetBytes(bytesOf(a[0]))
		if err == nil && used != len(bytesOf(a[0])) {
			return errors.New("bytes are left over")
		}
		return orError(p, err)
	}
	operations[name+".hash"] = func(a list) any { return orError(hash(bytesOf(a[0]), bytesOf(a[1]))) }
}

func init() {
	addField("fp", readFp)
	addField("fr", readFr)
	addField("fp2", readFp2)
	addField("fp12", readFp12)
	addRoot("fp", readFp)
	addRoot("fr", readFr)
	addRoot("fp2", readFp2)
	addGroup[bls.G1Affine, bls.G1Jac]("g1", readG1, bls.HashToG1)
	addGroup[bls.G2Affine, bls.G2Jac]("g2", readG2, bls.HashToG2)
	operations["g1.encode"] = func(a list) any { return ref(ref(readG1(a[0])).Bytes())[:] }
	operations["g2.encode"] = func(a list) any { return ref(ref(readG2(a[0])).Bytes())[:] }
	operations["g1.map"] = func(a list) any { return ref(bls.MapToG1(readFp(a[0]))) }
	operations["g2.map"] = func(a list) any { return ref(bls.MapToG2(readFp2(a[0]))) }
	operations["fp12.frobenius"] = func(a list) any { return new(bls.E12).Frobenius(ref(readFp12(a[0]))) }
	operations["final_exp"] = func(a list) any { return ref(bls.FinalExponentiation(ref(readFp12(a[0])))) }
	operations["gt.mul"] = operations["fp12.mul"]
	operations["gt.pow"] = func(a list) any { return new(bls.E12).ExpGLV(readFp12(a[0]), integer(a[1])) }
	operations["pairing"] = func(a list) any {
		return orError(bls.Pair(each(a[:1], readG1), each(a[1:], readG2)))
	}
	operations["pairing_check"] = func(a list) any {
		firsts := each(a[0], func(pair any) bls.G1Affine { return readG1(pair.(list)[0]) })
		seconds := each(a[0], func(pair any) bls.G2Affine { return readG2(pair.(list)[1]) })
		isOne, err := bls.PairingCheck(firsts, seconds)
		if err != nil {
			return err
		}
		return isOne
	}
}

func main() {
	requests, replies := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID        int
			Curve, Op string
			Args      list
		}
		if requests.Decode(&request) != nil {
			return
		}
		reply := map[string]any{"id": request.ID}
		operation := operations[request.Op]
		if operation == nil || request.Curve != "bls12_381" {
			reply["unsupported"] = true
		} else {
			switch result := operation(request.Args).(type) {
			case error:
				reply["rejected"] = result.Error()
			default:
				reply["result"] = write(result)
			}
		}
		if replies.Encode(reply) != nil {
			return
		}
	}
}
