package solution

import (
	"context"
	"testing"
	"time"
)

func TestCompilingHasALimit(t *testing.T) {
	defer func(saved time.Duration) { buildLimit = saved }(buildLimit)
	buildLimit = 1
	_, err := Build(context.Background(), "../../testdata/linecol.go", LineCol)
	if want := "does not compile: go was still running after 1ns"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}
