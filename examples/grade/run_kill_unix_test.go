//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// watched returns a command that runs script with a named pipe open, which all
// that it starts inherits. started returns once a line is written there. ended
// returns once all are gone, with anything more that a survivor wrote.
func watched(t *testing.T, script string) (command []string, started func(), ended func() string) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := exec.Command("mkfifo", path).Run(); err != nil {
		t.Fatal(err)
	}
	var pipe *os.File
	started = func() {
		pipe, _ = os.Open(path)
		pipe.Read([]byte{0})
	}
	ended = func() string {
		defer pipe.Close()
		text, _ := io.ReadAll(pipe)
		return string(text)
	}
	const child = `sh -c 'echo >&3; sleep 20; echo survived >&3'`
	return []string{"sh", "-c", `exec 3>"$0"; ` + strings.ReplaceAll(script, "CHILD", child), path}, started, ended
}

func TestSignalLeavesNothingRunning(t *testing.T) {
	scripts := []string{"CHILD; :", "trap '' INT TERM HUP; CHILD & wait", "(CHILD &); sleep 20"}
	if runtime.GOOS == "linux" {
		scripts = append(scripts, "timeout 30 CHILD; :", "(timeout 30 CHILD &); sleep 20", "setsid CHILD; :")
	}
	for i, script := range scripts {
		command, started, ended := watched(t, script)
		args := append(acting("grade", "-time", "1m", "centipede"), command...)
		grader, stderr := exec.Command(args[0], args[1:]...), new(strings.Builder)
		if grader.Stderr = stderr; grader.Start() != nil {
			t.Fatal("cannot start the grader")
		}
		started()
		grader.Process.Signal([]syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}[i%4])
		grader.Wait()
		if left := ended(); left != "" || grader.ProcessState.ExitCode() != 2 || stderr.String() != "grade: interrupted\n" {
			t.Errorf("%q: the child wrote %q, and the grader ended with %v and %q", script, left, grader.ProcessState, stderr)
		}
	}
}

func TestScriptLeavesNothingRunning(t *testing.T) {
	for script, want := range map[string]string{
		"CHILD; :":                  timeLimit,
		"CHILD & sleep 0.1; yes":    tooMuchOutput,
		"CHILD & sleep 0.1; exit 1": crash,
		"CHILD & sleep 0.1":         "", // the child holds standard output open
	} {
		command, started, ended := watched(t, script)
		left, limit := make(chan string), time.Minute
		go func() { started(); left <- ended() }()
		if want == timeLimit {
			limit = time.Second
		}
		r, err := runProgram(context.Background(), command, "", limit)
		got := ""
		if r.failure != nil {
			got = r.failure.kind
		}
		if left := <-left; left != "" || err != nil || got != want {
			t.Errorf("%q: the child wrote %q, and the result is %q, %v; want %q", script, left, got, err, want)
		}
	}
}

func TestCommandInThisDirectoryIsSuggested(t *testing.T) {
	home, _ := os.Getwd()
	defer os.Chdir(home)
	os.Chdir(t.TempDir())
	os.WriteFile("my-entry", nil, 0o777)
	if got := runWith("linecol my-entry"); got.Status != 2 || !strings.Contains(got.Stderr, `did you mean "./my-entry"?`) {
		t.Errorf("got %+v, want status 2 and the suggestion", got)
	}
}
