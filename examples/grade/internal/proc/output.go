package proc

import "sync"

// MaxOutput is the most that an answer may take. The longest right one has 2,550 bytes.
const MaxOutput = 1 << 20

// A Buffer keeps the first MaxOutput bytes of a stream, and one more to show that
// there were too many. It may be read while it is written.
type Buffer struct {
	mu   sync.Mutex
	kept []byte
}

func (b *Buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	room := MaxOutput + 1 - len(b.kept)
	b.kept = append(b.kept, p[:min(room, len(p))]...)
	return len(p), nil
}

// Overflowed reports whether more than MaxOutput has been written.
func (b *Buffer) Overflowed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.kept) > MaxOutput
}

func (b *Buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return string(b.kept)
}

// How many bytes an Excerpt keeps. Its end has room for the cause of a crash in
// Java, and the 1,024 frames that are printed after that.
const (
	excerptStart = 8 << 10
	excerptEnd   = 128 << 10
)

// Gap is the line that stands for text left out.
const Gap = "..."

// An Excerpt keeps the start and the end of a stream of any length.
type Excerpt struct {
	start, end []byte
	size       int64
}

func (e *Excerpt) Write(p []byte) (int, error) {
	e.size += int64(len(p))
	n := min(len(p), excerptStart-len(e.start))
	e.start = append(e.start, p[:n]...)
	e.end = append(e.end, p[n:]...)
	if len(e.end) > excerptEnd {
		e.end = e.end[len(e.end)-excerptEnd:]
	}
	return len(p), nil
}

// Size returns the length of the whole stream.
func (e *Excerpt) Size() int64 { return e.size }

func (e *Excerpt) String() string {
	if e.size > excerptStart+excerptEnd {
		return string(e.start) + "\n" + Gap + "\n" + string(e.end)
	}
	return string(e.start) + string(e.end)
}
