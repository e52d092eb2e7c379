package main

import (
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
