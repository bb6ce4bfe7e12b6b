// Package core packs the arguments of a call, as c/src/bridge/bridge.h describes, and makes it.
package core

// #cgo CFLAGS: -std=c99 -O2
// #include "c/src/bridge/bridge.h"
import "C"

import (
	"crypto/rand"
	"embed"
	"encoding/binary"
	"fmt"

	"amcl"
)

// Nothing reads this. It makes the build cache and `go mod vendor` see the C below this folder.
//
//go:embed c/amcl.h c/src
var _ embed.FS

// Call gathers arguments. It keeps the first error, which Run returns.
type Call struct {
	pieces   [][]byte
	secrets  [][]byte
	count    int
	hasCount bool
	err      error
}

func (c *Call) fail(kind error, format string, values ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("%w: %s", kind, fmt.Sprintf(format, values...))
	}
}

// own adds bytes that nobody else has, and that Run wipes.
func (c *Call) own(bytes []byte) {
	c.pieces, c.secrets = append(c.pieces, bytes), append(c.secrets, bytes)
}

func (c *Call) Bytes(name string, bytes []byte, size int) {
	if len(bytes) != size {
		c.fail(amcl.ErrLength, "%s must have length %d, not %d", name, size, len(bytes))
	}
	c.pieces = append(c.pieces, bytes)
}

func (c *Call) Value(name string, value Value, size int) {
	bytes := value.Bytes()
	if len(bytes) != size {
		c.fail(amcl.ErrNil, "%s is nil, or was not made by this package", name)
	}
	c.own(bytes)
}

func (c *Call) Number(number int64) {
	c.own(binary.LittleEndian.AppendUint64(nil, uint64(number)))
}

func (c *Call) Choice(name string, option, last int64) {
	if option < 0 || option > last {
		c.fail(amcl.ErrInvalid, "%s has no option %d", name, option)
	}
	c.Number(option)
}

func (c *Call) Data(bytes []byte) {
	c.Number(int64(len(bytes)))
	c.pieces = append(c.pieces, bytes)
}

func (c *Call) list(name string, count int) {
	if c.hasCount && count != c.count {
		c.fail(amcl.ErrLength, "%s must have length %d, not %d", name, c.count, count)
	}
	c.count, c.hasCount = count, true
	c.Number(int64(count))
}

func Values[V Value](c *Call, name string, values []V, size int) {
	c.list(name, len(values))
	name = "an item of " + name
	for _, value := range values {
		c.Value(name, value, size)
	}
}

func (c *Call) Messages(name string, messages [][]byte) {
	c.list(name, len(messages))
	for _, message := range messages {
		c.Data(message)
	}
}

func (c *Call) Random(size int) {
	seed := make([]byte, size)
	if _, err := rand.Read(seed); err != nil {
		c.fail(err, "there is no randomness")
	}
	c.own(seed)
}

// Run returns a copy of the result, and wipes everything else.
func (c *Call) Run(function uint32, room, growth int, refusal string) ([]byte, error) {
	defer func() {
		for _, secret := range c.secrets {
			clear(secret)
		}
	}()
	if c.err != nil {
		return nil, c.err
	}
	length := 0
	for _, piece := range c.pieces {
		length += len(piece)
	}
	room += growth * length
	buffer := make([]byte, 0, length+room)
	for _, piece := range c.pieces {
		buffer = append(buffer, piece...)
	}
	buffer = buffer[:length+room]
	defer clear(buffer)
	written := int(C.amcl_bridge_call(C.uint32_t(function), (*C.uint8_t)(&buffer[0]),
		C.size_t(length), C.size_t(room)))
	if written < 0 {
		return nil, fmt.Errorf("%w: %s", amcl.ErrInvalid, refusal)
	}
	return append([]byte{}, buffer[length:length+written]...), nil
}

func Verdict(_ []byte, err error) error { return err }

func Number(result []byte, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return int64(binary.LittleEndian.Uint64(result)), nil
}
