//go:build unix

package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// newPipe makes a named pipe, and gives it a limit until the test ends.
func newPipe(t *testing.T, limit time.Duration) string {
	saved := pipeLimit
	t.Cleanup(func() { pipeLimit = saved })
	pipeLimit = limit
	path := filepath.Join(t.TempDir(), "pipe.py")
	if err := exec.Command("mkfifo", path).Run(); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPipeMayHave8MiB(t *testing.T) {
	path, full := newPipe(t, time.Minute), strings.Repeat("#", 8<<20)
	go os.WriteFile(path, []byte(full), 0)
	if got, err := readFile(context.Background(), path); got != full || err != nil {
		t.Errorf("8 MiB gives %d bytes and error %v", len(got), err)
	}
	go os.WriteFile(path, []byte(full+"#"), 0)
	_, err := readFile(context.Background(), path)
	if want := fmt.Sprintf("cannot read %q: it has more than 8 MiB, which is the limit", path); fmt.Sprint(err) != want {
		t.Errorf("a byte more gives %v, want %q", err, want)
	}
}

func TestPipeMustEnd(t *testing.T) {
	for _, hasWriter := range []bool{false, true} {
		path := newPipe(t, 50*time.Millisecond)
		if hasWriter {
			writer, err := os.OpenFile(path, os.O_RDWR, 0)
			if err != nil {
				t.Fatal(err)
			}
			defer writer.Close()
			writer.WriteString("class LineCol: pass\n")
		}
		_, err := readFile(context.Background(), path)
		if want := fmt.Sprintf("cannot read %q: it is a pipe that has not ended after 50ms", path); fmt.Sprint(err) != want {
			t.Errorf("with a writer, %t: got %v, want %q", hasWriter, err, want)
		}
	}
}

func TestWaitForAPipeCanBeCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	time.AfterFunc(20*time.Millisecond, cancel)
	if _, err := readFile(ctx, newPipe(t, time.Minute)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it canceled", err)
	}
}
