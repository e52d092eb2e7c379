package proc

import (
	"os"
	"testing"
)

func TestParseSchedstat(t *testing.T) {
	if got, ok := parseSchedstat("9000000000 25 3\n"); !ok || got != (usage{running: 9e9, queued: 25}) {
		t.Errorf("got %+v, %t", got, ok)
	}
	for _, text := range []string{"", "9", "x 25 3"} {
		if got, ok := parseSchedstat(text); ok {
			t.Errorf("%q gives %+v, want it refused", text, got)
		}
	}
}

func TestReadSessionFindsEachThreadOfThatSessionAlone(t *testing.T) {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		t.Skip(err)
	}
	stat, _ := os.ReadFile("/proc/self/stat")
	self, _ := parseStat(string(stat))
	own, _ := os.ReadDir("/proc/self/task")
	if got := readSession(self.session); len(got) < len(own) {
		t.Errorf("found %d threads, want at least this program's %d", len(got), len(own))
	}
	const noSession = -2
	if got := readSession(noSession); len(got) > 0 {
		t.Errorf("found %v in a session that does not exist", got)
	}
}
