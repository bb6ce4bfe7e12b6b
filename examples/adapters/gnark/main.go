// gnark-crypto on bls12_381, bls12_377 and grumpkin.
//
//	go build -o adapter . && amcl check --curve bls12_377 --format gnark -- ./adapter
package main

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"reflect"
	"strings"

	"github.com/consensys/gnark-crypto/ecc"
	bls377 "github.com/consensys/gnark-crypto/ecc/bls12-377"
	fp377 "github.com/consensys/gnark-crypto/ecc/bls12-377/fp"
	fr377 "github.com/consensys/gnark-crypto/ecc/bls12-377/fr"
	bls381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	fp381 "github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	fr381 "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	"github.com/consensys/gnark-crypto/ecc/grumpkin"
	fpGrumpkin "github.com/consensys/gnark-crypto/ecc/grumpkin/fp"
	frGrumpkin "github.com/consensys/gnark-crypto/ecc/grumpkin/fr"
)

type list = []any

// An operation returns its result, or an error to reject its arguments.
type operations map[string]func(a list) any

func integer(v any) *big.Int { n, _ := new(big.Int).SetString(v.(string), 0); return n }
func bytesOf(v any) []byte   { b, _ := hex.DecodeString(v.(string)); return b }

// Each curve has types of its own, so reflection lists the elements of a prime field in a value.
// The structs keep them in the protocol's order.
func elements(v reflect.Value) (all []reflect.Value) {
	if v.Kind() != reflect.Struct {
		return []reflect.Value{v.Addr()}
	}
	for i := range v.NumField() {
		all = append(all, elements(v.Field(i))...)
	}
	return all
}

func flat(v any) (all list) {
	if _, ok := v.(string); ok {
		return list{v}
	}
	parts, _ := v.(list)
	for _, part := range parts {
		all = append(all, flat(part)...)
	}
	return all
}

// null leaves a point as (0, 0), which is gnark-crypto's identity.
func read[T any](v any) *T {
	value := new(T)
	places := elements(reflect.ValueOf(value).Elem())
	for i, n := range flat(v) {
		places[i].MethodByName("SetBigInt").Call([]reflect.Value{reflect.ValueOf(integer(n))})
	}
	return value
}

func each[T any](values any) (all []T) {
	for _, v := range values.(list) {
		all = append(all, *read[T](v))
	}
	return all
}

func write(value any) any {
	switch v := value.(type) {
	case bool, string:
		return v
	case interface{ BigInt(*big.Int) *big.Int }:
		return "0x" + v.BigInt(new(big.Int)).Text(16)
	case interface{ IsInfinity() bool }:
		if v.IsInfinity() {
			return nil
		}
		point := reflect.ValueOf(v).Elem()
		return list{write(point.Field(0).Addr().Interface()), write(point.Field(1).Addr().Interface())}
	}
	var coeffs list
	for _, c := range elements(reflect.ValueOf(value).Elem()) {
		coeffs = append(coeffs, write(c.Interface()))
	}
	return coeffs
}

func ref[T any](v T) *T { return &v }

func orError[T any](v T, err error) any {
	if err != nil {
		return err
	}
	return &v
}

type field[T any] interface {
	*T
	Add(a, b *T) *T
	Sub(a, b *T) *T
	Mul(a, b *T) *T
	Inverse(a *T) *T
	IsZero() bool
}

func addField[T any, P field[T]](ops operations, name string) {
	ops[name+".add"] = func(a list) any { return P(new(T)).Add(read[T](a[0]), read[T](a[1])) }
	ops[name+".sub"] = func(a list) any { return P(new(T)).Sub(read[T](a[0]), read[T](a[1])) }
	ops[name+".mul"] = func(a list) any { return P(new(T)).Mul(read[T](a[0]), read[T](a[1])) }
	ops[name+".inv"] = func(a list) any {
		// The library documents that the inverse of 0 is 0, and leaves this test to its caller.
		if P(read[T](a[0])).IsZero() {
			return errors.New("0 has no inverse")
		}
		return P(new(T)).Inverse(read[T](a[0]))
	}
}

func addFieldWithRoots[T any, P interface {
	field[T]
	Legendre() int
	Sqrt(a *T) *T
}](ops operations, name string) {
	addField[T, P](ops, name)
	ops[name+".sqrt"] = func(a list) any {
		if P(read[T](a[0])).Legendre() < 0 {
			return errors.New("not a square")
		}
		return P(new(T)).Sqrt(read[T](a[0]))
	}
}

func addGroup[J, Fr, T, F any, P interface {
	*T
	Add(a, b *T) *T
	Double(a *T) *T
	ScalarMultiplication(a *T, k *big.Int) *T
	MultiExp(points []T, scalars []Fr, config ecc.MultiExpConfig) (*T, error)
	FromJacobian(a *J) *T
	SetBytes(data []byte) (int, error)
}, PJ interface {
	*J
	FromAffine(a *T) *J
	ScalarMultiplication(a *J, k *big.Int) *J
	AddAssign(a *J) *J
}](ops operations, name string, hash func(msg, dst []byte) (T, error), mapTo func(u F) T) {
	multiple := func(p, k any) *J {
		return PJ(new(J)).ScalarMultiplication(PJ(new(J)).FromAffine(read[T](p)), integer(k))
	}
	ops[name+".add"] = func(a list) any { return P(new(T)).Add(read[T](a[0]), read[T](a[1])) }
	ops[name+".double"] = func(a list) any { return P(new(T)).Double(read[T](a[0])) }
	ops[name+".mul"] = func(a list) any {
		return P(new(T)).ScalarMultiplication(read[T](a[0]), integer(a[1]))
	}
	ops[name+".lincomb"] = func(a list) any {
		return P(new(T)).FromJacobian(PJ(multiple(a[0], a[1])).AddAssign(multiple(a[2], a[3])))
	}
	ops[name+".msm"] = func(a list) any {
		var sum T
		_, err := P(&sum).MultiExp(each[T](a[0]), each[Fr](a[1]), ecc.MultiExpConfig{})
		return orError(sum, err)
	}
	ops[name+".encode"] = func(a list) any {
		// Bytes() gives an array, whose length differs from one group to the next.
		return fmt.Sprintf("%x", reflect.ValueOf(read[T](a[0])).MethodByName("Bytes").Call(nil)[0])
	}
	ops[name+".decode"] = func(a list) any {
		var p T
		used, err := P(&p).SetBytes(bytesOf(a[0]))
		if err == nil && used != len(bytesOf(a[0])) {
			return errors.New("bytes are left over")
		}
		return orError(p, err)
	}
	ops[name+".hash"] = func(a list) any { return orError(hash(bytesOf(a[0]), bytesOf(a[1]))) }
	ops[name+".map"] = func(a list) any { return ref(mapTo(*read[F](a[0]))) }
}

func addPairing[G1, G2, GT any, P interface {
	field[GT]
	Frobenius(a *GT) *GT
	ExpGLV(a GT, k *big.Int) *GT
}](
	ops operations,
	pair func([]G1, []G2) (GT, error),
	check func([]G1, []G2) (bool, error),
	finalExp func(*GT, ...*GT) GT,
) {
	addField[GT, P](ops, "fp12")
	ops["fp12.frobenius"] = func(a list) any { return P(new(GT)).Frobenius(read[GT](a[0])) }
	ops["final_exp"] = func(a list) any { return ref(finalExp(read[GT](a[0]))) }
	ops["gt.mul"] = ops["fp12.mul"]
	ops["gt.pow"] = func(a list) any { return P(new(GT)).ExpGLV(*read[GT](a[0]), integer(a[1])) }
	ops["pairing"] = func(a list) any { return orError(pair(each[G1](a[:1]), each[G2](a[1:]))) }
	ops["pairing_check"] = func(a list) any {
		firsts, seconds := []G1{}, []G2{}
		for _, v := range a[0].(list) {
			firsts, seconds = append(firsts, *read[G1](v.(list)[0])), append(seconds, *read[G2](v.(list)[1]))
		}
		isOne, err := check(firsts, seconds)
		if err != nil {
			return err
		}
		return isOne
	}
}

var curves = map[string]operations{"bls12_381": {}, "bls12_377": {}, "grumpkin": {}}

func init() {
	ops := curves["bls12_381"]
	addFieldWithRoots[fp381.Element](ops, "fp")
	addFieldWithRoots[fr381.Element](ops, "fr")
	addFieldWithRoots[bls381.E2](ops, "fp2")
	addGroup[bls381.G1Jac, fr381.Element](ops, "g1", bls381.HashToG1, bls381.MapToG1)
	addGroup[bls381.G2Jac, fr381.Element](ops, "g2", bls381.HashToG2, bls381.MapToG2)
	addPairing(ops, bls381.Pair, bls381.PairingCheck, bls381.FinalExponentiation)

	ops = curves["bls12_377"]
	addFieldWithRoots[fp377.Element](ops, "fp")
	addFieldWithRoots[fr377.Element](ops, "fr")
	addFieldWithRoots[bls377.E2](ops, "fp2")
	addGroup[bls377.G1Jac, fr377.Element](ops, "g1", bls377.HashToG1, bls377.MapToG1)
	addGroup[bls377.G2Jac, fr377.Element](ops, "g2", bls377.HashToG2, bls377.MapToG2)
	addPairing(ops, bls377.Pair, bls377.PairingCheck, bls377.FinalExponentiation)

	ops = curves["grumpkin"]
	addFieldWithRoots[fpGrumpkin.Element](ops, "fp")
	addFieldWithRoots[frGrumpkin.Element](ops, "fr")
	addGroup[grumpkin.G1Jac, frGrumpkin.Element](ops, "g1", grumpkin.HashToG1, grumpkin.MapToG1)
}

func main() {
	requests, replies := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID                int
			Curve, Op, Format string
			Args              list
		}
		if requests.Decode(&request) != nil {
			return
		}
		reply := map[string]any{"id": request.ID}
		operation := curves[request.Curve][request.Op]
		// On the BLS12 curves, gnark-crypto's bytes are also the default.
		isItsFormat := request.Format == "gnark" || request.Format == "" && request.Curve != "grumpkin"
		if operation == nil || strings.HasSuffix(request.Op, "code") && !isItsFormat {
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
