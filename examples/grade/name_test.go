package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// unzip gives such names for an older Windows archive.
func TestNameThatIsNotUTF8GetsTheSameReport(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const plain, raw, escaped = "Joao", "Jo\xe9\xe3o", `Jo\xe9\xe3o`
	for _, v := range []variant{
		failing("a typo", "linecol.java", edits("// CALL", "oops();"), doesNotCompile, at(6)),
		failing("a typo", "linecol.cpp", edits("// CALL", "oops();"), doesNotCompile, at(12)),
		failing("a typo", "linecol.py", edits("# CALL", "oops oops"), doesNotCompile, at(4)),
		failing("a typo", "linecol.go", edits("// CALL", "oops()"), doesNotCompile, at(6)),
		failing("a crash", "linecol.py", edits("# CALL", "state[9]"), ": crash\n", at(4)),
		failing("a crash", "linecol.cpp", edits("// CALL", "state.at(9);"), ": crash\n", `; at "FILE:12", a build with sanitizers`),
	} {
		t.Run(v.base+" "+v.name, func(t *testing.T) {
			t.Parallel()
			saved, game := v.save(t)
			gradeAs := func(name string) (string, outcome) {
				path := filepath.Join(t.TempDir(), name, name+filepath.Ext(saved))
				if err := os.Mkdir(filepath.Dir(path), 0o777); err != nil {
					t.Skip(err) // some systems take no such name
				}
				mustWrite(t, path, mustRead(t, saved))
				return path, runWith("-source", path, game)
			}
			plainPath, want := gradeAs(plain)
			v.check(t, plainPath, want)
			rawPath, got := gradeAs(raw)

			want.Stdout = strings.ReplaceAll(want.Stdout, plainPath, strings.ReplaceAll(rawPath, raw, escaped))
			want.Stdout = strings.ReplaceAll(want.Stdout, plain, escaped)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
