package main

import (
	"bytes"
	"os"
	"strings"
	"sync"
)

// maxOutput is the most that an answer may take. The longest right one has 2,550 bytes.
const maxOutput = 1 << 20

// An answerBuffer keeps standard output, up to the first byte too many. It may be
// read while it is written.
type answerBuffer struct {
	mu   sync.Mutex
	kept []byte
}

func (b *answerBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	room := maxOutput + 1 - len(b.kept)
	b.kept = append(b.kept, p[:min(room, len(p))]...)
	return len(p), nil
}

func (b *answerBuffer) overflowed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.kept) > maxOutput
}

func (b *answerBuffer) lines() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return linesOf(string(b.kept))
}

// linesOf splits an output, less what makes no difference: carriage returns and
// blanks at the end of a line, and blank lines at the end.
func linesOf(output string) []string {
	output = strings.TrimRight(output, " \t\r\n")
	if output == "" {
		return nil
	}
	lines := strings.Split(output, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t\r")
	}
	return lines
}

// An excerpt keeps this much of each end. The end has room for the 1,024 frames
// that Java prints after the cause of a crash.
const (
	excerptStart = 8 << 10
	excerptEnd   = 128 << 10
)

// gap is the line that stands for text left out.
const gap = "..."

// An excerpt keeps the start and the end of a stream of any length.
type excerpt struct {
	start, end []byte
	hasGap     bool
}

func (e *excerpt) Write(p []byte) (int, error) {
	n := min(len(p), excerptStart-len(e.start))
	e.start = append(e.start, p[:n]...)
	e.end = append(e.end, p[n:]...)
	if len(e.end) > excerptEnd {
		e.end = e.end[len(e.end)-excerptEnd:]
		e.hasGap = true
	}
	return len(p), nil
}

func (e *excerpt) String() string {
	if e.hasGap {
		return string(e.start) + "\n" + gap + "\n" + string(e.end)
	}
	return string(e.start) + string(e.end)
}

// maxAnswerLine allows for two hex digits a byte.
const maxAnswerLine = 2 * maxOutput

// A lineFile reads the lines of a file while another process writes them.
type lineFile struct {
	file *os.File
	held []byte // read, but not yet taken
}

// hasLine reports whether a whole line has been written, or one that is too long.
func (f *lineFile) hasLine() bool {
	for !bytes.Contains(f.held, []byte("\n")) && len(f.held) <= maxAnswerLine {
		block := make([]byte, 32<<10)
		n, _ := f.file.Read(block)
		if n == 0 {
			return false
		}
		f.held = append(f.held, block[:n]...)
	}
	return true
}

// takeLine returns the line that hasLine found.
func (f *lineFile) takeLine() string {
	line, rest, _ := bytes.Cut(f.held, []byte("\n"))
	f.held = rest
	return string(line)
}

// A transcript keeps what is printed in each call apart, as a driver runs ahead
// of the grader. It decides what a report shows, and never a verdict.
type transcript struct {
	mu      sync.Mutex
	byCall  []excerpt
	current int
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for i, part := range bytes.SplitN(p, []byte(callMark), len(t.byCall)-t.current) {
		if i > 0 {
			t.current++
		}
		t.byCall[t.current].Write(part)
	}
	return len(p), nil
}

func (t *transcript) of(call int) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byCall[call].String()
}

func (t *transcript) forget(call int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byCall[call] = excerpt{}
}
