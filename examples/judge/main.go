// Judge answers Centipede and LineCol cases, or checks the answers that they
// carry and says why a wrong one is wrong. It is a contest harness to copy.
// Run it with -h for its usage; docs/judge.md is the full reference.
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

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run is the whole program, and returns its exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("judge", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() { fmt.Fprint(stderr, usage) }
	asJSON := flags.Bool("json", false, "")
	if err := flags.Parse(args); err == flag.ErrHelp {
		return 0
	} else if err != nil {
		return 2
	}
	files, streams := flags.Args(), map[string]io.Reader{"-": stdin}
	if len(files) == 0 {
		files, streams["bundled"] = []string{"bundled"}, strings.NewReader(bundledCases)
		fmt.Fprintln(stderr, "judge: no FILE given, so these are the bundled cases; - reads standard input")
	}

	count, failed := map[verdict]int{}, false
	for _, file := range files {
		err := readCases(file, streams[file], func(n int, text json.RawMessage) error {
			r := judge(text)
			count[r.Verdict]++
			return printRuling(stdout, *asJSON, file, n, r)
		})
		if errors.Is(err, os.ErrNotExist) && strings.HasPrefix(file, "-") {
			err = fmt.Errorf("%w; flags come first, before any FILE", err)
		}
		if err != nil {
			fmt.Fprintf(stderr, "judge: %q: %v\n", file, err)
			failed = true
		}
	}
	if !*asJSON {
		fmt.Fprintf(stdout, "%d answered, %d accepted, %d wrong, %d invalid\n", count[answered], count[accepted], count[wrong], count[invalid])
	}
	switch {
	case failed || count[invalid] > 0:
		return 2
	case count[wrong] > 0:
		return 1
	}
	return 0
}
