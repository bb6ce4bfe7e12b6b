// The peer of the benchmarks that set amcl beside gnark. ../gnark_peer.py drives it.
//
// It answers each line of JSON with another. The first request for a job brings its inputs. Every
// request runs the job so many times, and the answer has the seconds that this took.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"github.com/consensys/gnark/logger"
)

type request struct {
	Job    string
	Inputs [][]byte // if there are any, the job is prepared, and the answer has its result
	Runs   int
}

type answer struct {
	Seconds float64
	Result  []byte
}

// Only run is timed.
type job struct {
	run    func()
	result func() []byte
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	runtime.GOMAXPROCS(1)
	logger.Disable()
	requests, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	prepared := map[string]job{}
	for {
		var asked request
		err := requests.Decode(&asked)
		if err == io.EOF {
			return
		}
		check(err)
		prepare, known := jobs[asked.Job]
		if !known {
			log.Fatalf("no job is named %q", asked.Job)
		}
		if len(asked.Inputs) > 0 {
			prepared[asked.Job] = prepare(asked.Inputs)
		}
		work, start := prepared[asked.Job], time.Now()
		for range asked.Runs {
			work.run()
		}
		reply := answer{Seconds: time.Since(start).Seconds()}
		if len(asked.Inputs) > 0 {
			reply.Result = work.result()
		}
		// A collection that was still under way would take the core during amcl's turn.
		runtime.GC()
		check(answers.Encode(reply))
	}
}
