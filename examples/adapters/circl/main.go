// Cloudflare's circl on bls12_381. Its BLS has only the basic mode, with keys in either group.
//
//	go build -o adapter . && amcl check --curve bls12_381 --bls basic -- ./adapter
package main

import (
	"bufio"
	"crypto"
	_ "crypto/sha512"
	"encoding"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"

	curve "github.com/cloudflare/circl/ecc/bls12381"
	"github.com/cloudflare/circl/ecc/bls12381/ff"
	"github.com/cloudflare/circl/expander"
	"github.com/cloudflare/circl/sign/bls"
	"github.com/cloudflare/circl/xof"
)

type list = []any

// An operation returns its result. To reject its arguments it panics, as parts of circl do.
type operations map[string]func(a list) any

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](v T, err error) T { check(err); return v }

func integer(v any) *big.Int { n, _ := new(big.Int).SetString(v.(string), 0); return n }
func bytesOf(v any) []byte   { return must(hex.DecodeString(v.(string))) }

func each[T any](values any, read func(any) T) (all []T) {
	for _, v := range values.(list) {
		all = append(all, read(v))
	}
	return all
}

// circl writes the coefficients of a field's element from the last to the first.
func packed(v any, width int) (data []byte) {
	if _, ok := v.(string); ok {
		return integer(v).FillBytes(make([]byte, width))
	}
	for _, part := range slices.Backward(v.(list)) {
		data = append(data, packed(part, width)...)
	}
	return data
}

func unpacked(data []byte) any {
	var coeffs list
	for c := range slices.Chunk(data, ff.FpSize) {
		coeffs = append(coeffs, fmt.Sprintf("0x%x", c))
	}
	if slices.Reverse(coeffs); len(coeffs) == 1 {
		return coeffs[0]
	}
	return coeffs
}

type marshaler[T any] interface {
	*T
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

func parse[T any, P marshaler[T]](data []byte) *T {
	value := new(T)
	check(P(value).UnmarshalBinary(data))
	return value
}

func write(v encoding.BinaryMarshaler) any { return unpacked(must(v.MarshalBinary())) }
func scalar(v any) *ff.Scalar              { k := new(ff.Scalar); k.SetBytes(integer(v).Bytes()); return k }
func fp12(v any) *ff.Fp12                  { return parse[ff.Fp12](packed(v, ff.FpSize)) }
func gt(v any) *curve.Gt                   { return parse[curve.Gt](packed(v, ff.FpSize)) }

func addField[T any, P interface {
	marshaler[T]
	Add(a, b *T)
	Sub(a, b *T)
	Mul(a, b *T)
	Inv(a *T)
}](ops operations, name string, width int) {
	read := func(v any) *T { return parse[T, P](packed(v, width)) }
	ops[name+".add"] = func(a list) any { z := P(new(T)); z.Add(read(a[0]), read(a[1])); return write(z) }
	ops[name+".sub"] = func(a list) any { z := P(new(T)); z.Sub(read(a[0]), read(a[1])); return write(z) }
	ops[name+".mul"] = func(a list) any { z := P(new(T)); z.Mul(read(a[0]), read(a[1])); return write(z) }
	ops[name+".inv"] = func(a list) any { z := P(new(T)); z.Inv(read(a[0])); return write(z) }
	if _, ok := any(new(T)).(interface{ Sqrt(*T) int }); ok {
		ops[name+".sqrt"] = func(a list) any {
			z := P(new(T))
			if any(z).(interface{ Sqrt(*T) int }).Sqrt(read(a[0])) == 0 {
				panic(errors.New("not a square"))
			}
			return write(z)
		}
	}
}

type group[T any] interface {
	*T
	SetIdentity()
	IsIdentity() bool
	SetBytes(data []byte) error
	Bytes() []byte
	BytesCompressed() []byte
	Add(p, q *T)
	Double()
	ScalarMult(k *ff.Scalar, p *T)
	Hash(msg, dst []byte)
	Encode(msg, dst []byte)
}

// Coordinates are private, so they pass through the uncompressed form.
func point[T any, P group[T]](v any) *T {
	p := P(new(T))
	if p.SetIdentity(); v != nil {
		check(p.SetBytes(slices.Concat(packed(v.(list)[0], ff.FpSize), packed(v.(list)[1], ff.FpSize))))
	}
	return p
}

func addGroup[T any, P group[T]](ops operations, name string) {
	read := point[T, P]
	add := func(op string, set func(z P, a list)) {
		ops[name+"."+op] = func(a list) any {
			z := P(new(T))
			if set(z, a); z.IsIdentity() {
				return nil
			}
			data := z.Bytes()
			return list{unpacked(data[:len(data)/2]), unpacked(data[len(data)/2:])}
		}
	}
	multiple := func(p, k any) *T { z := P(new(T)); z.ScalarMult(scalar(k), read(p)); return z }
	add("add", func(z P, a list) { z.Add(read(a[0]), read(a[1])) })
	add("double", func(z P, a list) { *z = *read(a[0]); z.Double() })
	add("mul", func(z P, a list) { *z = *multiple(a[0], a[1]) })
	add("lincomb", func(z P, a list) { z.Add(multiple(a[0], a[1]), multiple(a[2], a[3])) })
	add("decode", func(z P, a list) { check(z.SetBytes(bytesOf(a[0]))) })
	add("hash", func(z P, a list) { z.Hash(bytesOf(a[0]), bytesOf(a[1])) })
	add("encode_to_curve", func(z P, a list) { z.Encode(bytesOf(a[0]), bytesOf(a[1])) })
	ops[name+".encode"] = func(a list) any { return hex.EncodeToString(P(read(a[0])).BytesCompressed()) }
}

func addPairing(ops operations) {
	g1, g2 := point[curve.G1], point[curve.G2]
	ops["fp12.frobenius"] = func(a list) any { z := new(ff.Fp12); z.Frob(fp12(a[0])); return write(z) }
	ops["gt.mul"] = func(a list) any { z := new(curve.Gt); z.Mul(gt(a[0]), gt(a[1])); return write(z) }
	ops["gt.pow"] = func(a list) any { z := new(curve.Gt); z.Exp(gt(a[0]), scalar(a[1])); return write(z) }
	ops["gt.decode"] = func(a list) any { return write(parse[curve.Gt](bytesOf(a[0]))) }
	ops["pairing"] = func(a list) any { return write(curve.Pair(g1(a[0]), g2(a[1]))) }
	ops["pairing_check"] = func(a list) any {
		firsts := each(a[0], func(pair any) *curve.G1 { return g1(pair.(list)[0]) })
		seconds := each(a[0], func(pair any) *curve.G2 { return g2(pair.(list)[1]) })
		return curve.ProdPairFrac(firsts, seconds, slices.Repeat([]int{1}, len(firsts))).IsIdentity()
	}
	ops["final_exp"] = func(a list) any {
		easy, z := new(ff.Cyclo6), new(ff.URoot)
		ff.EasyExponentiation(easy, fp12(a[0]))
		ff.HardExponentiation(z, easy)
		return write(z)
	}
}

func addExpanders(ops operations) {
	add := func(hash string, with func(dst []byte) expander.Expander) {
		ops["expand_message."+hash] = func(a list) any {
			return hex.EncodeToString(with(bytesOf(a[1])).Expand(bytesOf(a[0]), uint(integer(a[2]).Uint64())))
		}
	}
	add("sha256", func(dst []byte) expander.Expander { return expander.NewExpanderMD(crypto.SHA256, dst) })
	add("sha512", func(dst []byte) expander.Expander { return expander.NewExpanderMD(crypto.SHA512, dst) })
	add("shake_128", func(dst []byte) expander.Expander { return expander.NewExpanderXOF(xof.SHAKE128, 128, dst) })
	add("shake_256", func(dst []byte) expander.Expander { return expander.NewExpanderXOF(xof.SHAKE256, 256, dst) })
}

// Keys and aggregates are the same in every mode.
func signatures[K bls.KeyGroup](mode string) operations {
	secret := func(v any) *bls.PrivateKey[K] { return parse[bls.PrivateKey[K]](packed(v, ff.ScalarSize)) }
	public := func(v any) *bls.PublicKey[K] { return parse[bls.PublicKey[K]](bytesOf(v)) }
	ops := operations{
		"bls.keygen":     func(a list) any { return write(must(bls.KeyGen[K](bytesOf(a[0]), bytesOf(a[1]), bytesOf(a[2])))) },
		"bls.public_key": func(a list) any { return hex.EncodeToString(must(secret(a[0]).PublicKey().MarshalBinary())) },
		"bls.aggregate":  func(a list) any { return hex.EncodeToString(must(bls.Aggregate(*new(K), each(a[0], bytesOf)))) },
	}
	if mode == "basic" {
		ops["bls.sign"] = func(a list) any { return hex.EncodeToString(bls.Sign(secret(a[0]), bytesOf(a[1]))) }
		ops["bls.verify"] = func(a list) any { return bls.Verify(public(a[0]), bytesOf(a[1]), bytesOf(a[2])) }
		ops["bls.aggregate_verify"] = func(a list) any {
			return bls.VerifyAggregate(each(a[0], public), each(a[1], bytesOf), bytesOf(a[2]))
		}
	}
	return ops
}

type request struct {
	ID                     int
	Curve, Op, Format, Bls string
	Keys                   string `json:"bls_keys"`
	Args                   list
}

func answer(ops operations, r request) (member string, value any) {
	if strings.HasPrefix(r.Op, "bls.") {
		if ops = signatures[bls.KeyG1SigG2](r.Bls); r.Keys == "G2" {
			ops = signatures[bls.KeyG2SigG1](r.Bls)
		}
	}
	isItsFormat := r.Format == "" || r.Format == "zcash"
	if r.Op == "gt.decode" { // circl writes GT as gnark-crypto does
		isItsFormat = r.Format == "gnark"
	}
	if ops[r.Op] == nil || r.Curve != "bls12_381" || strings.HasSuffix(r.Op, "code") && !isItsFormat {
		return "unsupported", true
	}
	defer func() {
		// A run-time error, such as an index out of range, is a crash and no refusal.
		if cause := recover(); cause != nil {
			if _, isCrash := cause.(interface{ RuntimeError() }); isCrash {
				panic(cause)
			}
			member, value = "rejected", fmt.Sprint(cause)
		}
	}()
	return "result", ops[r.Op](r.Args)
}

func main() {
	ops := operations{}
	addField[ff.Fp](ops, "fp", ff.FpSize)
	addField[ff.Scalar](ops, "fr", ff.ScalarSize)
	addField[ff.Fp2](ops, "fp2", ff.FpSize)
	addField[ff.Fp12](ops, "fp12", ff.FpSize)
	addGroup[curve.G1](ops, "g1")
	addGroup[curve.G2](ops, "g2")
	addPairing(ops)
	addExpanders(ops)

	requests, replies := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	for {
		var r request
		if requests.Decode(&r) != nil {
			return
		}
		member, value := answer(ops, r)
		if replies.Encode(map[string]any{"id": r.ID, member: value}) != nil {
			return
		}
	}
}
