// Package expect is what the tests share. Their answers come from amcl's Python package.
package expect

import (
	"encoding/hex"
	"errors"
	"fmt"
	"testing"

	"amcl"
	"amcl/internal/core"
)

func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Unhex(digits string) []byte { return Must(hex.DecodeString(digits)) }

func outcome(result any, err error) string {
	switch {
	case errors.Is(err, amcl.ErrNil):
		return "null"
	case errors.Is(err, amcl.ErrLength):
		return "length"
	case errors.Is(err, amcl.ErrInvalid):
		return "invalid"
	}
	switch result := Must(result, err).(type) {
	case core.Value:
		return hex.EncodeToString(result.Bytes())
	case []byte:
		return hex.EncodeToString(result)
	}
	return fmt.Sprint(result)
}

// Expect takes a result as text, the kind of an error, or "varies" for a new result each time.
func Expect(t *testing.T, expected string, call func() (any, error)) {
	t.Helper()
	got := outcome(call())
	if expected == "varies" && got != outcome(call()) {
		return
	}
	if got != expected {
		t.Errorf("got %s, expected %s", got, expected)
	}
}
