//go:build unix

package main

import (
	"os"
	"strings"
	"testing"
)

func TestCommandsAsPeopleTypeThem(t *testing.T) {
	home, _ := os.Getwd()
	defer os.Chdir(home)
	os.Chdir(t.TempDir())
	for _, test := range []struct {
		command, text string
		mode          os.FileMode // 0 for no file
		want          string
	}{
		{"./crlf", "#!/bin/sh\r\necho 0\r\n", 0o777, "its #! line ends in CRLF; save it with LF line ends"},
		{"./env-crlf", "#!/usr/bin/env sh\r\necho 0\r\n", 0o777, "its #! line ends in CRLF"},
		{"./missing", "#!/no/python -u\n", 0o777, `its #! line names the interpreter "/no/python", which is missing`},
		{"./env-missing", "#! /usr/bin/env no-python\n", 0o777, `its #! line names the interpreter "no-python", which is missing`},
		{"./bom", "\ufeff#!/bin/sh\n", 0o777, "a byte order mark hides its #! line"},
		{"./bare", "echo 0\n", 0o777, "it is text with no #! line; add one"},
		{"./no-bit", "#!/bin/sh\n", 0o666, `it has no run bit; set it with chmod +x "./no-bit"`},
		{"./binary", "\x7fELF\x00", 0o666, "it has no run bit"},
		{"entry.py", "print(0)\n", 0o666, `it is source code with no #! line; make COMMAND python3 "entry.py"; or, if it has the statement's method, put -source "entry.py" before GAME`},
		{"./entry.js", "console.log(0)\n", 0o777, `it is source code with no #! line; make COMMAND node "./entry.js"`},
		{"./entry.cpp", "int main() {}\n", 0o666, `it is source code; compile it with c++ "./entry.cpp"`},
		{"my-entry", "#!/bin/sh\n", 0o777, `it is not on the PATH; did you mean "./my-entry"?`},
		{"sh entry.sh", "", 0, `no shell splits COMMAND; leave out the quotes, so that "sh" is a word of its own`},
		{"/bin/sh ./entry.sh", "", 0, "no shell splits COMMAND"},
		{"./no such entry", "", 0, "no such file or directory"},
		{"./", "", 0, "it is a directory"},
	} {
		if test.mode != 0 {
			mustWrite(t, test.command, test.text)
			os.Chmod(test.command, test.mode)
		}
		want := `grade: cannot start "` + test.command + `": ` + test.want
		if got := runWith("linecol", test.command); got.Status != 2 || got.Stdout != "" || !strings.HasPrefix(got.Stderr, want) {
			t.Errorf("got %+v, want status 2 and %q", got, want)
		}
	}

	// A script that did start has crashed, whatever its exit status.
	mustWrite(t, "typo", "#!/usr/bin/env sh\nno-such-command\n")
	os.Chmod("typo", 0o777)
	if got := runWith("linecol ./typo"); got.Status != 1 || !strings.Contains(got.Stdout, "exit status 127") {
		t.Errorf("got %+v, want a crash", got)
	}
}
