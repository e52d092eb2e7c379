//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var loopInManual = regexp.MustCompile("(?s)## A whole class\n.*?```sh\n(.*?)```")

func TestLoopInManualTellsOfThisRunAlone(t *testing.T) {
	skipIfShort(t)
	needTools(t, ".py")
	loop := loopInManual.FindStringSubmatch(mustRead(t, "..", "..", "docs", "grade.md"))[1]
	dir := t.TempDir()
	put := func(name, text string) {
		path := filepath.Join(dir, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		mustWrite(t, path, text)
	}
	checkLoop := func(want string) {
		t.Helper()
		cmd := exec.Command("sh", "-c", loop)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "TESTS="+os.Args[0])
		got, err := cmd.CombinedOutput()
		if diff := cmp.Diff(want, string(got)); err != nil || diff != "" {
			t.Errorf("%v (-want +got):\n%s", err, diff)
		}
	}
	put("grade", "#!/bin/sh\nexec \"$TESTS\" act grade -time 1m \"$@\"\n")
	os.Chmod(filepath.Join(dir, "grade"), 0o777)

	const ann = `1 submissions/ann lee/a.py Reason: "OSError: a\nb" at "a.py:1"` + "\n"
	put("submissions/ann lee/a.py", `raise OSError("a\nb")`+"\nclass LineCol: pass")
	put("submissions/ann lee/.git/HEAD", "")
	put("submissions/bo/hw.zip", "")
	checkLoop(ann + "2 submissions/bo/hw.zip " + runWith("-source", "submissions/bo/hw.zip", "linecol").Stderr)

	os.Remove(filepath.Join(dir, "submissions/bo/hw.zip"))
	put("submissions/bo/b.py", mustRead(t, "testdata", "linecol.py"))
	put("submissions/bo/__MACOSX/._b.py", "\x00\x05\x16\x07")
	checkLoop(ann + "0 submissions/bo/b.py \n")
	if mustRead(t, dir, "reports/submissions/bo/hw.zip.txt") == "" {
		t.Error("the first run's report was emptied")
	}

	// The grader catches Ctrl-C, so bash and zsh would go on to the next file.
	put("grade", fmt.Sprintf("#!/bin/sh\nprintf %q >&2; exit %d\n", interrupted.Stderr, interrupted.Status))
	checkLoop("2 submissions/ann lee/a.py " + interrupted.Stderr)
}
