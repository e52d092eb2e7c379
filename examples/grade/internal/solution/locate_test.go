//go:build unix

package solution

import (
	"context"
	"errors"
	"testing"
	"time"
)

// Each driver would write a stack in the end, but long after the limit.
func TestLocateHasOneLimitForAll(t *testing.T) {
	const stack = `echo 'File "solution.py", line 3' >` + stackFile
	for _, script := range []string{`sleep 40; echo ready >>"$6"; `, `echo ready >>"$6"; sleep 40; `} {
		p := buildWithDriver(t, script+stack)
		if got, err := p.Locate(context.Background(), anyCall, time.Millisecond, 100*time.Millisecond); got != "" || err != nil {
			t.Errorf("%q gives %q and error %v, want neither", script, got, err)
		}
	}
}

func TestLocateCanBeCanceled(t *testing.T) {
	p := buildWithDriver(t, `echo ready >>"$6"; sleep 40`)
	ctx, cancel := context.WithCancel(context.Background())
	time.AfterFunc(50*time.Millisecond, cancel)
	if _, err := p.Locate(ctx, anyCall, time.Minute, time.Minute); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it canceled", err)
	}
}
