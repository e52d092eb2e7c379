package main

import (
	"fmt"
	"io"
)

// A progressLine shows on a terminal which test is running, each in place of the last.
type progressLine struct {
	terminal io.Writer
	shown    string
}

// show is told the index of each test. It shows only some of a long list, as
// thousands of updates would slow the terminal.
func (p *progressLine) show(i, tests int) {
	const updates = 100
	if testsPerUpdate := max(1, tests/updates); i%testsPerUpdate != 0 {
		return
	}
	p.erase()
	p.shown = title(i, tests)
	fmt.Fprint(p.terminal, p.shown)
}

func (p *progressLine) erase() {
	if p.shown != "" {
		fmt.Fprintf(p.terminal, "\r%*s\r", len(p.shown), "")
		p.shown = ""
	}
}
