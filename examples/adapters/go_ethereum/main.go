// go-ethereum's precompiled contracts, on secp256k1, alt_bn128 and bls12_381.
//
//	go build -o adapter . && amcl check --curve bls12_381 --ops evm -- ./adapter
package main

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
)

var addresses = map[string]byte{
	"evm.ecrecover":        0x01,
	"evm.ecadd":            0x06,
	"evm.ecmul":            0x07,
	"evm.ecpairing":        0x08,
	"evm.point_evaluation": 0x0a,
	"evm.g1add":            0x0b,
	"evm.g1msm":            0x0c,
	"evm.g2add":            0x0d,
	"evm.g2msm":            0x0e,
	"evm.pairing_check":    0x0f,
	"evm.map_fp_to_g1":     0x10,
	"evm.map_fp2_to_g2":    0x11,
}

func answer(op string, args []any) (string, any) {
	address, ok := addresses[op]
	if !ok {
		return "unsupported", true
	}
	contract := vm.PrecompiledContractsOsaka[common.BytesToAddress([]byte{address})]
	input := common.Hex2Bytes(args[0].(string))
	contract.RequiredGas(input) // The EVM asks this first, so it too must survive any input.
	output, err := contract.Run(input)
	if err != nil {
		return "rejected", err.Error()
	}
	return "result", hex.EncodeToString(output)
}

func main() {
	requests, replies := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID   int
			Op   string
			Args []any
		}
		if requests.Decode(&request) != nil {
			return
		}
		key, value := answer(request.Op, request.Args)
		if replies.Encode(map[string]any{"id": request.ID, key: value}) != nil {
			return
		}
	}
}
