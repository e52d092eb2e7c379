package main

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/centicol/centicol/examples/grade/internal/cases"
	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// oneCell returns a test whose answer is 0.
func oneCell() cases.Test { return testOf("1 1\n0\n") }

var unexported = cmp.AllowUnexported(result{}, failure{})

// None of these programs reads its input.
func TestUnrulyPrograms(t *testing.T) {
	zeros := func(n int) string { return strings.Repeat("\x00", n) }
	fails := func(kind, reason string) *failure { return &failure{kind: kind, reason: reason} }
	for _, test := range []struct {
		act   []string
		limit time.Duration
		want  result
	}{
		{[]string{"print", "$HOME *", "-all"}, time.Minute, result{[]string{`["$HOME *" "-all"]`}, "", fails(wrongAnswer, `found "[\"$HOME *\" \"-all\"]", want only a cell's index, or -1`)}},
		{[]string{"chatter"}, time.Minute, result{[]string{"0"}, "the start" + zeros(8<<10-9) + "\n...\n" + zeros(128<<10-7) + "the end", nil}},
		{[]string{"crash"}, time.Minute, result{[]string{"0"}, "oops", fails(crash, "the program ended with exit status 3")}},
		{[]string{"flood"}, time.Minute, result{[]string{"0" + zeros(proc.MaxOutput)}, "", fails(tooMuchOutput, "the program printed more than 1 MiB")}},
		{[]string{"hang"}, 50 * time.Millisecond, result{failure: fails(timeLimit, "the program was still running after 50ms, the limit that -time sets")}},
		{[]string{"hang"}, 1, result{failure: fails(timeLimit, "the program was still running after 1ns, the limit that -time sets")}},
	} {
		got, err := runCommand(context.Background(), acting(test.act...), oneCell(), test.limit)
		if diff := cmp.Diff(test.want, got, unexported); err != nil || diff != "" {
			t.Errorf("%q gives error %v, and (-want +got):\n%.2000s", test.act, err, diff)
		}
	}
}

func TestLateProgramIsToldOfItsPrinting(t *testing.T) {
	want := []string{"it printed 100 KiB in that time, and printing counts toward the limit"}
	// On a busy machine the limit can pass before the program has printed it all.
	for limit := 100 * time.Millisecond; ; limit *= 4 {
		got, err := runCommand(context.Background(), acting("babble"), oneCell(), limit)
		if err != nil || got.failure == nil {
			t.Fatalf("got %+v and error %v, want a failure", got.failure, err)
		}
		diff := cmp.Diff(want, got.failure.notes)
		if diff == "" {
			return
		}
		if limit > 5*time.Second {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	}
}

func TestInputIsAFileThatIsRemoved(t *testing.T) {
	temp := useTempDir(t)
	got, err := runCommand(context.Background(), acting("seek"), oneCell(), time.Minute)
	if diff := cmp.Diff(result{output: []string{"0"}, stderr: "regular: true, 6 bytes"}, got, unexported); err != nil || diff != "" {
		t.Errorf("error %v, and (-want +got):\n%s", err, diff)
	}
	checkEmpty(t, temp)
}
