package main

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// None of these programs reads its input, which is too long for a pipe to hold.
func TestUnrulyPrograms(t *testing.T) {
	zeros := func(n int) string { return strings.Repeat("\x00", n) }
	for _, test := range []struct {
		act   []string
		limit time.Duration
		want  result
	}{
		{[]string{"print", "$HOME *", "-all"}, time.Minute, result{stdout: `["$HOME *" "-all"]`}},
		{[]string{"chatter"}, time.Minute, result{stdout: "0", stderr: zeros(maxStderr-7) + "the end"}},
		{[]string{"crash"}, time.Minute, result{"0\n", "oops", &failure{crash, "the program ended with exit status 3"}}},
		{[]string{"flood"}, time.Minute, result{"0" + zeros(maxStdout), "", &failure{tooMuchOutput, "the program printed more than 1 MiB"}}},
		{[]string{"hang"}, 50 * time.Millisecond, result{failure: &failure{timeLimit, "the program was still running after 50ms"}}},
		{[]string{"hang"}, 1, result{failure: &failure{timeLimit, "the program was still running after 1ns"}}},
	} {
		got, err := runProgram(context.Background(), acting(test.act...), zeros(1<<20), test.limit)
		if diff := cmp.Diff(test.want, got, cmp.AllowUnexported(result{}, failure{})); err != nil || diff != "" {
			t.Errorf("%q gives error %v, and (-want +got):\n%.2000s", test.act, err, diff)
		}
	}
}
