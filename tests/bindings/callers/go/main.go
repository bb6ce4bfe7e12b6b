// Verifies the two signatures of its arguments, then prints two of its own, each after its key.
package main

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"amcl"
	"amcl/bls12381"
	"amcl/p256"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func argument(i int) []byte { return must(hex.DecodeString(os.Args[i])) }

func require(fact bool) {
	if !fact {
		panic("wrong")
	}
}

func main() {
	message := []byte("hello")
	blsKey, ecKey := must(bls12381.BlsPublicKeyFromBytes(argument(1))), must(p256.PublicKeyFromCompressed(argument(3)))
	fmt.Println(blsKey.Verify(message, must(bls12381.BlsSignatureFromBytes(argument(2)))) == nil)
	fmt.Println(ecKey.Verify(message, must(p256.SignatureFromDer(argument(4)))) == nil)

	bls, ec := must(bls12381.BlsSecretKeyGenerate()), must(p256.SecretKeyGenerate())
	fmt.Println(must(bls.PublicKey()), must(bls.Sign(message)), must(ec.PublicKey()))
	fmt.Printf("%x %x\n", must(must(ec.Sign(message)).ToDer()), must(ecKey.Encrypt(message)))

	require(fmt.Sprintf("%v %x %#v %d", ec, ec, *ec, ec) == strings.Repeat(" SecretKey(secret)", 4)[1:])
	require(ec.Equal(must(p256.SecretKeyFromBytes(ec.Bytes()))) && !ec.Equal(nil) && !ecKey.Equal(must(ec.PublicKey())))
	require(errors.Is((*p256.PublicKey)(nil).Verify(message, must(ec.Sign(nil))), amcl.ErrNil))
	require(errors.Is(ecKey.Verify(message, &p256.Signature{}), amcl.ErrNil))
	holder := struct{ key p256.SecretKey }{*must(p256.SecretKeyFromBytes([]byte(strings.Repeat("z", 32))))}
	shown := fmt.Sprintf("%v %#v", holder, holder)
	require(!strings.Contains(shown, "122 122") && !strings.Contains(shown, "0x7a, 0x7a"))
	var again p256.PublicKey
	require(json.Unmarshal(must(json.Marshal(ecKey)), &again) == nil && again.Equal(ecKey))
	require(fmt.Sprintf("%x", ecKey) == hex.EncodeToString(ecKey.Bytes()))
	_, err := json.Marshal(ec)
	require(errors.Is(err, amcl.ErrInvalid))
	_, err = bls.SignWith(message, 3, nil)
	require(errors.Is(err, amcl.ErrInvalid))
}
