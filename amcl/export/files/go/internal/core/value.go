package core

import (
	"crypto/subtle"
	"encoding/hex"
	"fmt"

	"amcl"
)

// Value is a pointer to any of the packages' types.
type Value interface{ Bytes() []byte }

// Public holds bytes that may be shown.
type Public []byte

// Secret holds bytes in a function, where fmt cannot find them even in an unexported field.
type Secret func() []byte

func NewPublic(bytes []byte) Public { return bytes }

func NewSecret(bytes []byte) Secret { return func() []byte { return bytes } }

func (p Public) Copy() []byte { return append([]byte(nil), p...) }

func (s Secret) Copy() []byte {
	if s == nil {
		return nil
	}
	return Public(s()).Copy()
}

func (p Public) Text(string) string { return hex.EncodeToString(p) }

func (Secret) Text(name string) string { return name + "(secret)" }

func (p Public) MarshalText() ([]byte, error) { return []byte(hex.EncodeToString(p)), nil }

func (Secret) MarshalText() ([]byte, error) {
	return nil, fmt.Errorf("%w: a secret is written only by Bytes", amcl.ErrInvalid)
}

func Unmarshal[T any](into *T, text []byte, read func([]byte) (*T, error)) error {
	bytes := make([]byte, hex.DecodedLen(len(text)))
	defer clear(bytes)
	if _, err := hex.Decode(bytes, text); err != nil {
		return fmt.Errorf("%w: %w", amcl.ErrInvalid, err)
	}
	value, err := read(bytes)
	if err == nil {
		*into = *value
	}
	return err
}

// Equal is false if either value is missing.
func Equal(v, w Value) bool {
	a, b := v.Bytes(), w.Bytes()
	defer clear(a)
	defer clear(b)
	return a != nil && subtle.ConstantTimeCompare(a, b) == 1
}
