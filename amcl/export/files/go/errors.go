// Package amcl has the errors that the package of every curve returns. Test for them with
// errors.Is.
package amcl

import "errors"

var (
	// ErrNil is for a nil pointer, or the zero value of a type.
	ErrNil = errors.New("amcl: missing value")
	// ErrLength is for bytes or a list of the wrong length.
	ErrLength = errors.New("amcl: wrong length")
	// ErrInvalid is for what the mathematics refuses, such as a point off the curve or a wrong
	// signature.
	ErrInvalid = errors.New("amcl: invalid")
)
