// Judge answers Centipede and LineCol cases, or checks the answers that they
// carry and says why a wrong one is wrong. Run it with -h for its usage;
// docs/judge.md is the full reference.
//
// To start a contest harness of your own, see the library's ExampleCheckMove_everyState
// and ExampleCentipede_CheckFrame.
package main

import (
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

const usage = `Usage: judge [-json] [FILE...]

Answers each case, or judges the answer that it carries. With no FILE it runs
its bundled cases; - is standard input. A file holds JSON objects, one after
another or in one array. The keys name and answer are optional:

  {"name": "wrap", "screenLayout": ["#          #"], "timeUnits": 5}
  {"state": [0, 0, 0, 1], "player": 2, "answer": 0}

With -json it prints one JSON object a case, for programs.

Exit status: 2 if a case is invalid, or a file is unreadable or holds no case;
else 1 if an answer is wrong; else 0. Build it to see a 2: go run turns it into 1.
`

//go:embed cases.jsonl
var bundledCases string

// The exit statuses.
const (
	statusOK        = 0
	statusWrong     = 1
	statusNotJudged = 2
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run is the whole program, and returns its exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("judge", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	asJSON := flags.Bool("json", false, "")
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stderr, usage)
		return statusOK
	}
	if err != nil {
		fmt.Fprintf(stderr, "judge: %q (-h prints the usage)\n", err)
		return statusNotJudged
	}

	files := flags.Args()
	streams := map[string]io.Reader{"-": stdin}
	if len(files) == 0 {
		fmt.Fprintln(stderr, "judge: no FILE given, so these are the bundled cases; - reads standard input")
		files = []string{"bundled"}
		streams["bundled"] = strings.NewReader(bundledCases)
	}

	count := map[verdict]int{}
	allRead := true
	for _, file := range files {
		err := readFile(file, streams, func(n int, text json.RawMessage) error {
			r := judge(text)
			count[r.Verdict]++
			if *asJSON {
				return printJSON(stdout, file, n, r)
			}
			return printText(stdout, file, n, r)
		})
		if err != nil {
			fmt.Fprintf(stderr, "judge: %q: %v\n", file, err)
			allRead = false
		}
	}
	if !*asJSON {
		fmt.Fprintf(stdout, "%d answered, %d accepted, %d wrong, %d invalid\n", count[answered], count[accepted], count[wrong], count[invalid])
	}
	if !allRead || count[invalid] > 0 {
		return statusNotJudged
	}
	if count[wrong] > 0 {
		return statusWrong
	}
	return statusOK
}

// readFile reads the cases in the stream of that name, or else in the file.
func readFile(name string, streams map[string]io.Reader, each func(n int, text json.RawMessage) error) error {
	if stream, ok := streams[name]; ok {
		return readCases(stream, each)
	}
	f, err := os.Open(name)
	if err != nil {
		cause := errors.Unwrap(err) // without the name, which the caller quotes
		if errors.Is(cause, os.ErrNotExist) && strings.HasPrefix(name, "-") {
			return fmt.Errorf("%w; flags come first, before any FILE", cause)
		}
		return cause
	}
	defer f.Close()
	return readCases(f, each)
}
