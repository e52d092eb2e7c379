package solution

import (
	"bytes"
	"os"
	"sync"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// maxAnswerLine is the longest line of answers. Each byte takes two hex digits.
const maxAnswerLine = 2 * proc.MaxOutput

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

// A transcript splits what a driver prints into parts: loading is part 0, and call n is
// part n. A driver does not wait for the grader, so it may have made many more calls by
// the time that one is found wrong.
// The transcript decides only what a report shows, and never a verdict.
type transcript struct {
	mu      sync.Mutex
	parts   []proc.Excerpt // what lies between the marks
	current int            // the part being written
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for i, part := range bytes.SplitN(p, []byte(outputMark), len(t.parts)-t.current) {
		if i > 0 {
			t.current++
		}
		t.parts[t.current].Write(part)
	}
	return len(p), nil
}

func (t *transcript) of(part int) (excerpt string, size int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.parts[part].String(), t.parts[part].Size()
}

func (t *transcript) forget(part int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.parts[part] = proc.Excerpt{}
}
