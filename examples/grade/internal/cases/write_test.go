package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWriteGivesPairs(t *testing.T) {
	for game, right := range map[string]solution{"centipede": centipedeEntry(""), "linecol": lineColEntry("")} {
		dir := filepath.Join(t.TempDir(), "data", "secret")
		tests := makers[game](3)
		err := Write(dir, tests)
		if files, _ := os.ReadDir(dir); err != nil || len(files) != 200 {
			t.Fatalf("%s: got error %v and %d files, want 200", game, err, len(files))
		}
		for i, test := range tests {
			name := fmt.Sprintf("%03d", i+1)
			want := []string{test.Input, right(test.Input) + "\n"}
			if diff := cmp.Diff(want, []string{mustRead(t, dir, name+".in"), mustRead(t, dir, name+".ans")}); diff != "" {
				t.Errorf("%s, test %s (-want +got):\n%s", game, name, diff)
			}
		}
	}
}
