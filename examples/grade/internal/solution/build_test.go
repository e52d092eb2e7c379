//go:build unix

package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// standIn puts a shell script first on the PATH, in place of a tool. It returns the
// script's path. The script can keep notes in "$0.log".
func standIn(t *testing.T, tool, script string) string {
	path := filepath.Join(t.TempDir(), tool)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script+"\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(path)+":"+os.Getenv("PATH"))
	return path
}

// save writes a file that a stand-in can tell from the trial, by the word MINE.
func save(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("MINE"), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCompileThatRanOutOfTimeIsNotTriedAgain(t *testing.T) {
	defer func(saved time.Duration) { buildLimit = saved }(buildLimit)
	// On a busy machine the trial can run out of time too. Then try with more.
	for buildLimit = 200 * time.Millisecond; ; buildLimit *= 4 {
		compiler := standIn(t, "c++", `grep -q MINE solution.cpp || exit 0; echo "$1" >>"$0.log"; sleep 50`)
		_, err := Build(context.Background(), save(t, "mine.cpp"), LineCol)
		tries, _ := os.ReadFile(compiler + ".log")
		var fault *Fault
		if (!errors.As(err, &fault) || tries == nil) && buildLimit < 10*time.Second {
			continue
		}
		want := []string{fmt.Sprint("does not compile: c++ was still running after ", buildLimit), "-std=gnu++17\n"}
		if diff := cmp.Diff(want, []string{fmt.Sprint(err), string(tries)}); diff != "" {
			t.Errorf("the error and the tries (-want +got):\n%s", diff)
		}
		return
	}
}

func TestWhichTryIsReported(t *testing.T) {
	const one, two = "echo 'a: error: '$1; exit 1", "echo 'a: error: '$1; echo 'b: error: more'; exit 1"
	for _, test := range []struct{ first, second, want string }{
		{one, two, "-std=gnu++17"},
		{two, one, "-std=gnu++2a"},
		{one, one, "-std=gnu++17"},
		{two, "echo out of memory; exit 1", "-std=gnu++17"},
	} {
		standIn(t, "c++", "grep -q MINE solution.cpp || exit 0; case $1 in *17) "+test.first+";; *) "+test.second+";; esac")
		_, err := Build(context.Background(), save(t, "mine.cpp"), LineCol)
		var fault *Fault
		if !errors.As(err, &fault) || fault.Reason != "c++ ended with exit status 1" || !strings.HasPrefix(fault.Message, "a: error: "+test.want) {
			t.Errorf("%+v gives %#v", test, err)
		}
	}
}

// buildWithDriver builds a Python file, with a script in place of its driver. In the
// script, $5 is the answers file.
func buildWithDriver(t *testing.T, script string) *Program {
	standIn(t, "python3", `[ "$1" = -u ] || exit 0; `+script)
	p, err := Build(context.Background(), save(t, "mine.py"), LineCol)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Remove)
	return p
}

var oneCall = []Call{{Items: []string{"0"}, Number: 1}}

func TestLoadingHasALimit(t *testing.T) {
	p := buildWithDriver(t, `grep -q MINE solution.py || echo ready >>"$5"; sleep 50`)
	for limit := 200 * time.Millisecond; ; limit *= 4 {
		_, err := p.Start(context.Background(), oneCall, limit)
		var broken *MachineError
		if errors.As(err, &broken) && limit < 10*time.Second {
			continue // the machine is so busy that the trial was late too
		}
		if want := fmt.Sprint("does not load: it was still loading after ", limit); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %q", err, want)
		}
		return
	}
}

// The first driver outlives its turn, as a launcher's child does on Windows.
func TestDriversShareNoAnswers(t *testing.T) {
	p := buildWithDriver(t, `exec 3>>"$5"
		if mkdir first; then echo ready >&3; until [ -e second ]; do sleep 0.01; done; echo value 31 >&3; : >written
		else echo ready >&3; : >second; until [ -e written ]; do sleep 0.01; done; echo value 32 >&3; fi`)
	var drivers []*Driver
	for range 2 {
		d, err := p.Start(context.Background(), oneCall, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		defer d.Stop()
		drivers = append(drivers, d)
	}
	got, err := drivers[1].Next(context.Background(), time.Minute)
	if diff := cmp.Diff(Outcome{Returned, []string{"2"}}, got); err != nil || diff != "" {
		t.Errorf("error %v, and (-want +got):\n%s", err, diff)
	}
}

func TestEndlessAnswerIsCutShort(t *testing.T) {
	p := buildWithDriver(t, `echo ready >>"$5"; dd if=/dev/zero bs=1024 count=4096 >>"$5"; sleep 50`)
	d, err := p.Start(context.Background(), oneCall, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Stop()
	if got, err := d.Next(context.Background(), 40*time.Second); err != nil || got.Kind != TooLong {
		t.Errorf("got %v and error %v, want TooLong", got, err)
	}
}

func TestWindowsPrefersPy(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	got := []string{pythonCommand("windows")}
	standIn(t, "python3", "")
	standIn(t, "py", "")
	got = append(got, pythonCommand("windows"), pythonCommand("linux"))
	if diff := cmp.Diff([]string{"python3", "py", "python3"}, got); diff != "" {
		t.Errorf("Windows without py, Windows with it, and Linux (-want +got):\n%s", diff)
	}
}
