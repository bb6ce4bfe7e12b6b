// For each count that it reads, prints the seconds that so many pairings take.
package main

import (
	"fmt"
	"time"

	"amcl/bls12381"
)

func main() {
	p, _ := bls12381.G1Generator()
	q, _ := bls12381.G2Generator()
	for count := 0; ; {
		if _, err := fmt.Scan(&count); err != nil {
			return
		}
		start := time.Now()
		for ; count > 0; count-- {
			if _, err := bls12381.Pairing(p, q); err != nil {
				panic(err)
			}
		}
		fmt.Println(time.Since(start).Seconds())
	}
}
