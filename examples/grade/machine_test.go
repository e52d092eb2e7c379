//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// standIn puts a shell script first on the PATH, in place of a tool.
func standIn(t *testing.T, tool, script string) {
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, tool), []byte("#!/bin/sh\n"+script+"\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
}

// wrap puts a script on the PATH in place of a tool. The script can run the tool as "$TOOL".
func wrap(t *testing.T, tool, script string) {
	path, _ := exec.LookPath(tool)
	t.Setenv("TOOL", path)
	standIn(t, tool, script)
}

func TestBrokenMachineIsNotTheFilesFault(t *testing.T) {
	skipIfShort(t)
	fails := func(tool string) func(*testing.T, string) {
		return func(t *testing.T, _ string) { standIn(t, tool, "printf 'no \\033tool\\nhere\\n' >&2; exit 1") }
	}
	const message = "\n| no \\x1btool\n| here\n"
	for _, test := range []struct {
		name, base string
		breakIt    func(t *testing.T, dir string)
		want       string
	}{
		{"javac is a stub", "linecol.java", fails("javac"), "does not compile here: javac ended with exit status 1" + message},
		{"java is too old", "centipede.java", fails("java"), "does not load here: the program ended with exit status 1 before the first call" + message},
		{"c++ is a stub", "centipede.cpp", fails("c++"), "does not compile here: c++ ended with exit status 1" + message},
		{"python3 is a stub", "linecol.py", fails("python3"), "does not compile here: python3 ended with exit status 1" + message},
		{"c++ is killed", "linecol.cpp", func(t *testing.T, _ string) { standIn(t, "c++", "kill -KILL $$") }, "c++ ended with signal: killed\n"},
		{"c++ runs out of memory", "linecol.cpp", func(t *testing.T, _ string) {
			standIn(t, "c++", "grep -q search solution.cpp || exit 0; echo virtual memory exhausted; exit 1")
		}, "as the compiler ran out of memory: c++ ended with exit status 1\n| virtual memory exhausted\n"},
		{"JAVA_TOOL_OPTIONS is bad", "linecol.java", func(t *testing.T, _ string) { t.Setenv("JAVA_TOOL_OPTIONS", "-Xoops") }, "-Xoops"},
		{"go.mod is broken", "linecol.go", func(t *testing.T, dir string) { mustWrite(t, filepath.Join(dir, "go.mod"), "oops\n") }, "go.mod:1: unknown directive: oops"},
		{"HOME is unset", "centipede.go", func(t *testing.T, _ string) {
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "GOCACHE"} {
				t.Setenv(name, "")
			}
		}, "$HOME"},
	} {
		t.Run(test.base+" "+test.name, func(t *testing.T) {
			path, game := variant{base: test.base}.save(t)
			temp := useTempDir(t)
			test.breakIt(t, filepath.Dir(path))
			got := runWith("-source", path, game)
			if got.Status != 2 || got.Stdout != "" || !strings.HasPrefix(got.Stderr, "grade: nothing was graded") || !strings.Contains(got.Stderr, test.want) {
				t.Errorf("got %+v, want status 2 and %q", got, test.want)
			}
			checkEmpty(t, temp)
		})
	}
}

func TestSanitizersOnlyExplain(t *testing.T) {
	skipIfShort(t)
	needTools(t, ".cpp")
	log := filepath.Join(t.TempDir(), "log")
	t.Setenv("LOG", log)
	wrap(t, "c++", `case $* in *-fsanitize*) echo "no libasan" | tee -a "$LOG"; exit 1;; esac; exec "$TOOL" "$@"`)
	for _, test := range []struct {
		variant
		wantLog string
	}{
		{variant{"a pass, after a reading that fails", "centipede.cpp", edits("10", "length", "// CALL", "int length = 9;\n"+block("//", "length++;")), 0, wants(centipedePasses)}, ""},
		{variant{"a crash", "linecol.cpp", edits("// CALL", "abort();"), 1, wants(" before the call returned\n\nCall:", "!sanitize", "!libasan")}, "no libasan\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			mustWrite(t, log, "")
			test.grade(t, "-time 1m")
			if got := mustRead(t, log); got != test.wantLog {
				t.Errorf("the builds with sanitizers logged %q, want %q", got, test.wantLog)
			}
		})
	}
}

func TestSourceMayBeAPipe(t *testing.T) {
	skipIfShort(t)
	v := variant{"", "linecol.go", nil, 0, wants(lineColPasses)}
	path := filepath.Join(t.TempDir(), "pipe.go")
	if !succeeds("mkfifo", path) {
		t.Fatal("cannot make a named pipe")
	}
	go os.WriteFile(path, []byte(mustRead(t, "testdata", v.base)), 0)
	v.check(t, path, runWith("-source", path, "linecol"))
}

func TestSourceMayNotBeAFolderOrADevice(t *testing.T) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "folder.py"), 0o777)
	os.Symlink("/dev/zero", filepath.Join(dir, "device.py"))
	for _, name := range []string{"folder.py", "device.py"} {
		if got := runWith("-source", filepath.Join(dir, name), "linecol"); got.Status != 2 || !strings.HasSuffix(got.Stderr, name+"\": it is not a regular file\n") {
			t.Errorf("%s gives %+v, want status 2 and the cause", name, got)
		}
	}
}

func TestStoppedCompileNamesNoLack(t *testing.T) {
	skipIfShort(t)
	needTools(t, ".cpp")
	log := filepath.Join(t.TempDir(), "log")
	t.Setenv("LOG", log)
	wrap(t, "c++", `echo "$*" >>"$LOG"; case $* in *$STOPPED*) echo virtual memory exhausted; exit 1;; esac; exec "$TOOL" "$@"`)
	noConstructor := edits("// MEMBERS", "LineCol(int n) {}")
	for _, test := range []struct {
		stopped string // a word of the compile that runs out of memory
		variant
	}{
		{"solution.cpp", variant{"a brace left open", "linecol.cpp", edits("    }\n};", "    }\n"), 1, wants("!there is no")}},
		{"driver_object.cpp", variant{"no constructor", "linecol.cpp", noConstructor, 1, wants(noObject + "\n")}},
		{"WITH_HEADERS", variant{"no constructor", "linecol.cpp", noConstructor, 1, wants(noObject+": ", at(9))}},
		{"WITH_HEADERS", variant{"another name", "linecol.cpp", edits("getWinningMove", "move"), 1, wants("Reason: there is no getWinningMove", "no member named")}},
		{"WITH_HEADERS", variant{"not public", "linecol.cpp", edits("public:", ""), 1, wants("Reason: there is no getWinningMove", "private", at(11))}},
		{"WITH_HEADERS", only("no header", "linecol.cpp", "struct LineCol { template <class T> int getWinningMove(T, int); };", "!there is no")},
	} {
		t.Run(test.base+" "+test.name, func(t *testing.T) {
			t.Setenv("STOPPED", test.stopped)
			mustWrite(t, log, "")
			test.grade(t, "")
			if _, after, _ := strings.Cut(mustRead(t, log), test.stopped); after == "" || strings.Contains(after, "-fsyntax-only") {
				t.Errorf("want that compile to be the last check, got:\n%s", mustRead(t, log))
			}
		})
	}
}
