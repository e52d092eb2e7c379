package proc

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const pause = 100 * time.Millisecond

// roles holds the programs for which the test binary can stand in, by its last argument.
var roles = map[string]func(){"print twice": printTwice}

func TestMain(m *testing.M) {
	if role, ok := roles[os.Args[len(os.Args)-1]]; ok {
		role()
		return
	}
	m.Run()
}

func printTwice() {
	fmt.Print("first")
	time.Sleep(pause)
	fmt.Print(" second")
}

// slowWriter stalls as a grader can, for longer than a program takes to end.
type slowWriter struct{ strings.Builder }

func (w *slowWriter) Write(p []byte) (int, error) {
	if w.Len() == 0 {
		time.Sleep(4 * pause)
	}
	return w.Builder.Write(p)
}

func TestStopKeepsWhatAnEndedProgramDid(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	var stdout slowWriter
	p, err := Start(exec.Command(os.Args[0], "print twice"), &stdout, new(Excerpt))
	if err != nil {
		t.Fatal(err)
	}
	<-p.ended
	p.Stop()
	if stdout.String() != "first second" || !p.Succeeded() {
		t.Errorf("got %q and %v, want all the output and a success", &stdout, p.State())
	}
}
