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

// save writes a file that a stand-in can tell from the trial, by the word MINE after any lines.
func save(t *testing.T, name string, lines ...string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(strings.Join(append(lines, "MINE"), "\n")), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// tryFile builds a file as the grader does, and takes any Program for a right one.
func tryFile(t *testing.T, path string) (built *Program, err error) {
	source, err := Open(context.Background(), path, LineCol, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(source.Remove)
	err = source.Try(context.Background(), func(p *Program) (bool, error) {
		built = p
		return true, nil
	})
	return built, err
}

func TestCompileThatRanOutOfTimeIsNotTriedAgain(t *testing.T) {
	defer func(saved time.Duration) { buildLimit = saved }(buildLimit)
	// On a busy machine the trial can run out of time too. Then try with more.
	for buildLimit = 200 * time.Millisecond; ; buildLimit *= 4 {
		compiler := standIn(t, "c++", `grep -q MINE solution.cpp || exit 0; echo "$1" >>"$0.log"; sleep 50`)
		_, err := tryFile(t, save(t, "mine.cpp"))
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
		_, err := tryFile(t, save(t, "mine.cpp"))
		var fault *Fault
		if !errors.As(err, &fault) || fault.Reason != "c++ ended with exit status 1" || !strings.HasPrefix(fault.Message, "a: error: "+test.want) {
			t.Errorf("%+v gives %#v", test, err)
		}
	}
}

func TestStoppedCompilerIsNotTheFilesFault(t *testing.T) {
	const typo = "echo 'solution.cpp:1:2: error: oops'; exit 1"
	says := func(line string) string { return "echo '" + line + "'; exit 1" }
	gcc := says("c++: fatal error: Killed signal terminated program cc1plus")
	for _, test := range []struct{ first, second, want string }{
		{"kill -KILL $$", "kill -KILL $$", "the machine"},
		{"exit 137", "exit 137", "the machine"},
		{gcc, gcc, "the machine"},
		{gcc, typo, "the machine"},
		{typo, gcc, "the machine"},
		{typo, says("collect2: fatal error: ld terminated with signal 9 [Killed]"), "the machine"},
		{typo, says("clang++: error: clang frontend command failed due to signal (use -v to see invocation)"), "the machine"},
		{typo, says("clang: error: unable to execute command: Killed"), "the machine"},
		{typo, says("command-line-arguments: /usr/lib/go/pkg/tool/linux_amd64/compile: signal: killed"), "the machine"},
		{typo, says("go build command-line-arguments: /usr/lib/go/pkg/tool/linux_amd64/link: signal: killed"), "the machine"},
		{typo, says("g++: internal compiler error: Killed (program cc1plus)"), "the machine"},
		{typo, says("virtual memory exhausted: Cannot allocate memory"), "the machine"},
		{says("\ncc1plus: out of memory allocating 8032 bytes after a total of 286720 bytes"), typo, "the machine"},
		{typo, says("/usr/bin/ld: final link failed: memory exhausted"), "the machine"},
		{typo, says("LLVM ERROR: out of memory\nAllocation failed"), "the machine"},
		{typo, says("# command-line-arguments\nfatal error: out of memory"), "the machine"},
		{typo, says("java.lang.OutOfMemoryError: Java heap space\n\tat java.base/java.util.HashMap.put"), "the machine"},
		{typo, says(`Exception in thread "main" java.lang.OutOfMemoryError: Java heap space`), "the machine"},
		{typo, says(`Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "main"`), "the machine"},
		{typo, says("fatal error: runtime: cannot allocate memory"), "the machine"},
		{typo, says("fatal error: runtime: out of memory"), "the machine"},
		{typo, says("fatal error: pageAlloc: out of memory"), "the machine"},
		{gcc, "exit 0", "nobody"},
		{typo, says("solution.cpp:1:2: error: #error virtual memory exhausted"), "the file"},
		{typo, says("    1 | cc1plus: out of memory allocating 8 bytes"), "the file"},
		{typo, says("LineCol.java:1: error: class expected\njava.lang.OutOfMemoryError\n^"), "the file"},
		{typo, says("LineCol.java:1: error: class expected\nException in thread \"main\" java.lang.OutOfMemoryError\n          ^"), "the file"},
		{typo, says("solution.cpp:2:16: error: invalid operands\nfull: return p * 2; // memory exhausted\n             ~ ^ ~"), "the file"},
		{typo, says("Sorry: MemoryError: "), "the file"},
		{typo, says("Sorry: MemoryError: Parser stack overflowed - Python source too complex to parse"), "the file"},
		{typo, says("solution.cpp:1:2: error: #error c++: signal: killed"), "the file"},
		{typo, says("    1 | // c++: fatal error: Killed signal terminated program cc1plus"), "the file"},
		{typo, "exit 255", "the file"},
	} {
		standIn(t, "c++", "grep -q MINE solution.cpp || exit 0; case $1 in *17) "+test.first+";; *) "+test.second+";; esac")
		_, err := tryFile(t, save(t, "mine.cpp"))
		got := map[string]string{"<nil>": "nobody", "*solution.Fault": "the file", "*solution.MachineError": "the machine"}[fmt.Sprintf("%T", err)]
		if got != test.want {
			t.Errorf("%+v blames %s: %v", test, got, err)
		}
	}
}

func TestReadingsTakeTurns(t *testing.T) {
	compiler := standIn(t, "c++", `grep -q NEEDED solution.cpp && text=whole || text=cut; echo $text $1 >>"$0.log"; [ $text = whole ]`)
	path := filepath.Join(t.TempDir(), "mine.cpp")
	if err := os.WriteFile(path, []byte("// CUT begin\nNEEDED\n// CUT end\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := tryFile(t, path)
	steps, _ := os.ReadFile(compiler + ".log")
	if diff := cmp.Diff("cut -std=gnu++17\n"+strings.Repeat("whole -std=gnu++17\n", 3), string(steps)); err != nil || diff != "" {
		t.Errorf("error %v, and the compiler's steps (-want +got):\n%s", err, diff)
	}
}

// buildWithDriver builds a Python file, with a script in place of its driver. In the
// script, $6 is the answers file.
func buildWithDriver(t *testing.T, script string) *Program {
	standIn(t, "python3", `[ "$1" = -u ] || exit 0; `+script)
	p, err := tryFile(t, save(t, "mine.py"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

var oneCall = []Call{{Items: []string{"0"}, Number: 1}}

func TestLoadingHasALimit(t *testing.T) {
	p := buildWithDriver(t, "sleep 50")
	p.loadLimit = 100 * time.Millisecond
	_, err := p.Start(context.Background(), oneCall)
	if want := "does not load: it was still loading after 100ms"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

// The first driver outlives its turn, as a launcher's child does on Windows.
func TestDriversShareNoAnswers(t *testing.T) {
	p := buildWithDriver(t, `exec 3>>"$6"
		if mkdir first; then echo ready >&3; until [ -e second ]; do sleep 0.01; done; echo value 31 >&3; : >written
		else echo ready >&3; : >second; until [ -e written ]; do sleep 0.01; done; echo value 32 >&3; fi`)
	var drivers []*Driver
	for range 2 {
		d, err := p.Start(context.Background(), oneCall)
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

// The driver tells of "Oops" at line 3, and is slow to print it: slower than the call's limit,
// or so slow that it is not waited for.
func TestRaisedErrorIsACrashHoweverLongItTakesToPrint(t *testing.T) {
	defer func(saved time.Duration) { tracebackTime = saved }(tracebackTime)
	for _, test := range []struct {
		tracebackTime time.Duration
		seconds, want string
	}{
		{time.Minute, "0.2", "trace\n"},
		{time.Millisecond, "50", ""},
	} {
		tracebackTime = test.tracebackTime
		p := buildWithDriver(t, `printf '\036'; printf 'ready\nraised 33 4f6f7073\n' >>"$6"; sleep `+test.seconds+"; echo trace")
		d, err := p.Start(context.Background(), oneCall)
		if err != nil {
			t.Fatal(err)
		}
		got, err := d.Next(context.Background(), time.Millisecond)
		printed, _ := d.Stop()
		if diff := cmp.Diff(Outcome{Raised, []string{`"Oops" at "mine.py:3"`}}, got); err != nil || diff != "" || printed != test.want {
			t.Errorf("%+v prints %q, with error %v, and (-want +got):\n%s", test, printed, err, diff)
		}
	}
}

func TestEndlessAnswerIsCutShort(t *testing.T) {
	p := buildWithDriver(t, `echo ready >>"$6"; dd if=/dev/zero bs=1024 count=4096 >>"$6"; sleep 50`)
	d, err := p.Start(context.Background(), oneCall)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Stop()
	if got, err := d.Next(context.Background(), 40*time.Second); err != nil || got.Kind != TooLong {
		t.Errorf("got %v and error %v, want TooLong", got, err)
	}
}

func TestPythonOnWindows(t *testing.T) {
	const works, stub = "exit 0", "echo 'Python was not found; install it from the Microsoft Store'; exit 49"
	for _, test := range []struct {
		system string
		tools  map[string]string
		want   string
	}{
		{"windows", nil, "python3"},
		{"windows", map[string]string{"py": works, "python3": works, "python": works}, "py"},
		{"windows", map[string]string{"python3": works, "python": works}, "python3"},
		{"windows", map[string]string{"python": works}, "python"},
		{"windows", map[string]string{"py": "exit 103", "python3": stub, "python": works}, "python"},
		{"windows", map[string]string{"python3": stub, "python": stub}, "python3"},
		{"linux", map[string]string{"py": works, "python": works}, "python3"},
	} {
		t.Setenv("PATH", t.TempDir())
		for tool, script := range test.tools {
			standIn(t, tool, script)
		}
		if got := pythonCommand(test.system); got != test.want {
			t.Errorf("%+v gives %s", test, got)
		}
	}
}
