package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// printRuling writes at once, so that a program can send the judge one case
// and wait for the verdict.
func printRuling(w io.Writer, asJSON bool, file string, n int, r ruling) error {
	if asJSON {
		return json.NewEncoder(w).Encode(struct {
			File string `json:"file"`
			Case int    `json:"case"`
			ruling
		}{file, n, r})
	}
	text := fmt.Sprintf("%q case %d", file, n)
	if r.Name != "" {
		text += fmt.Sprintf(" %q", r.Name)
	}
	text += ": " + string(r.Verdict)
	if r.Reason != "" {
		text += ": " + r.Reason
	}
	if r.Verdict == answered || r.Verdict == wrong {
		var frame []string
		if json.Unmarshal(r.Expected, &frame) == nil {
			text += "\n  expected:\n    " + strings.Join(frame, "\n    ")
		} else {
			text += "\n  expected: " + string(r.Expected)
		}
	}
	_, err := fmt.Fprintln(w, text)
	return err
}
