// An adapter for `amcl check`. `amcl vectors` shows each operation's arguments and results.
//
//	go build -o adapter .
//	amcl check --curve bls12_381 -- ./adapter
package main

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"math/big"
	"os"
	"strings"
)

const curve = "bls12_381"

var p, _ = new(big.Int).SetString("1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab", 16)

func add(a, b any) *big.Int {
	sum := new(big.Int).Add(a.(*big.Int), b.(*big.Int))
	return sum.Mod(sum, p)
}

// CALL YOUR LIBRARY HERE, in place of this arithmetic, and add the operations that it has.
// Arguments and results are *big.Int, []byte, bool, nil and []any: a point is []any{x, y} or nil.
// An error rejects the input, errors.ErrUnsupported declines it, and a panic is reported as a crash.
func operate(op string, args []any) (any, error) {
	switch op {
	case "fp.add":
		return add(args[0], args[1]), nil
	case "fp.mul":
		product := new(big.Int).Mul(args[0].(*big.Int), args[1].(*big.Int))
		return product.Mod(product, p), nil
	case "fp.inv":
		if inverse := new(big.Int).ModInverse(args[0].(*big.Int), p); inverse != nil {
			return inverse, nil
		}
		return nil, errors.New("0 has no inverse")
	case "fp2.add":
		a, b := args[0].([]any), args[1].([]any)
		return []any{add(a[0], b[0]), add(a[1], b[1])}, nil
	}
	return nil, errors.ErrUnsupported
}

func each(values []any, convert func(any) any) []any {
	converted := make([]any, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}

func decode(value any) any {
	switch value := value.(type) {
	case []any:
		return each(value, decode)
	case string:
		if digits, isNumber := strings.CutPrefix(value, "0x"); isNumber {
			number, _ := new(big.Int).SetString(digits, 16)
			return number
		}
		data, err := hex.DecodeString(value)
		if err != nil {
			log.Fatal(err)
		}
		return data
	}
	return value
}

func encode(value any) any {
	switch value := value.(type) {
	case []any:
		return each(value, encode)
	case *big.Int:
		return fmt.Sprintf("%#x", value)
	case []byte:
		return hex.EncodeToString(value)
	}
	return value
}

func main() {
	// Stdout has no buffer to flush. It is only for replies, so use log for anything else.
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID        json.Number
			Curve, Op string
			Args      []any
		}
		if err := requests.Decode(&request); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		var result any
		err := errors.ErrUnsupported
		if request.Curve == curve {
			result, err = operate(request.Op, each(request.Args, decode))
		}
		reply := map[string]any{"id": request.ID}
		switch {
		case errors.Is(err, errors.ErrUnsupported):
			reply["unsupported"] = true
		case err != nil:
			reply["rejected"] = err.Error()
		default:
			reply["result"] = encode(result)
		}
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}
