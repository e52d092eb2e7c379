package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWriteGivesPairs(t *testing.T) {
	for game, right := range map[string]solution{"centipede": centipedeEntry(""), "linecol": lineColEntry("")} {
		dir := filepath.Join(t.TempDir(), "data", "secret")
		got := runWith("-seed 3 -write", dir, game)
		if files, _ := os.ReadDir(dir); got.Status != 0 || len(files) != 200 {
			t.Fatalf("%s: got %+v and %d files, want status 0 and 200", game, got, len(files))
		}
		for i, test := range makeTests(games[game].commandTests, 3) {
			name := fmt.Sprintf("%03d", i+1)
			want := []string{test.input, right(test.input) + "\n"}
			if diff := cmp.Diff(want, []string{mustRead(t, dir, name+".in"), mustRead(t, dir, name+".ans")}); diff != "" {
				t.Errorf("%s, test %s (-want +got):\n%s", game, name, diff)
			}
		}
	}
}

func TestWriteNeverOverwrites(t *testing.T) {
	for _, name := range []string{"001.in", "050.in", "100.ans"} {
		dir := t.TempDir()
		os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666)
		got := runWith("-write", dir, "centipede")
		if files, _ := os.ReadDir(dir); got.Status != 2 || !strings.Contains(got.Stderr, name) || len(files) != 1 || mustRead(t, dir, name) != "mine" {
			t.Errorf("%s: got %+v and %d files, want status 2, and the directory as it was", name, got, len(files))
		}
	}
}
