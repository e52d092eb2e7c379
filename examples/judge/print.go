package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// Each ruling is written at once, so that a program can send the judge one case
// and wait for the verdict.

func printJSON(w io.Writer, file string, n int, r ruling) error {
	return json.NewEncoder(w).Encode(struct {
		File string `json:"file"`
		Case int    `json:"case"`
		ruling
	}{file, n, r})
}

func printText(w io.Writer, file string, n int, r ruling) error {
	text := fmt.Sprintf("%q case %d", file, n)
	if r.Name != "" {
		text += fmt.Sprintf(" %q", r.Name)
	}
	text += ": " + string(r.Verdict)
	if r.Reason != "" {
		text += ": " + r.Reason
	}
	if r.Verdict == answered || r.Verdict == wrong {
		text += "\n  expected:" + showExpected(r.Expected)
	}
	_, err := fmt.Fprintln(w, text)
	return err
}

// showExpected puts a move on the same line, and a frame below it.
func showExpected(expected json.RawMessage) string {
	const newRow = "\n    "
	var frame []string
	if err := json.Unmarshal(expected, &frame); err != nil {
		return " " + string(expected)
	}
	return newRow + strings.Join(frame, newRow)
}
