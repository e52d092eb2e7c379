//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// A watch is a named pipe that scripts hold open, and all that they start inherits.
// The test holds it open too, so that no open can block, and no read end early.
type watch struct {
	path   string
	lines  *bufio.Reader
	writer *os.File
}

func newWatch(t *testing.T) watch {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := exec.Command("mkfifo", path).Run(); err != nil {
		t.Fatal(err)
	}
	opened := make(chan *os.File)
	go func() {
		writer, _ := os.OpenFile(path, os.O_WRONLY, 0)
		opened <- writer
	}()
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { reader.Close() })
	return watch{path, bufio.NewReader(reader), <-opened}
}

// command returns a command that runs script with the pipe as descriptor 3. In the
// script, CHILD starts a process that lives on unless it is killed, and AWAIT waits
// until that is running.
func (w watch) command(script string) []string {
	script = strings.NewReplacer(
		"CHILD", `sh -c 'echo started >&3; : >"$0.up"; sleep 40; echo survived >&3' "$0"`,
		"AWAIT", `until [ -e "$0.up" ]; do sleep 0.01; done`,
	).Replace(script)
	return []string{"sh", "-c", `exec 3>"$0"; ` + script, w.path}
}

// rest returns what is still to be read, once all that hold the pipe are gone.
func (w watch) rest() string {
	w.writer.Close()
	text, _ := io.ReadAll(w.lines)
	return string(text)
}

// A runningGrader is the grader in a process of its own, to send signals to.
type runningGrader struct {
	*os.Process
	outcome chan outcome
}

// startGrader starts the grader's command, and returns once a line is written to w.
func startGrader(t *testing.T, w watch, command []string) runningGrader {
	// A signal that this process ignores, as under nohup, would stay ignored in the grader.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGINT, syscall.SIGHUP)
	defer signal.Stop(caught)

	var stdout, stderr strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	g := runningGrader{cmd.Process, make(chan outcome, 1)}
	go func() {
		cmd.Wait()
		w.writer.Close()
		g.outcome <- outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
	}()
	if _, err := w.lines.ReadString('\n'); err != nil {
		t.Fatalf("the grader ended first, with %+v", <-g.outcome)
	}
	return g
}

var interrupted = outcome{Status: 2, Stderr: "grade: interrupted\n"}

func TestSignalLeavesNothingRunning(t *testing.T) {
	scripts := []string{"CHILD; :", "trap '' INT TERM HUP; CHILD & wait", "(CHILD &); sleep 40", "CHILD &"}
	if runtime.GOOS == "linux" {
		scripts = append(scripts, "timeout 50 CHILD; :", "(timeout 50 CHILD &); sleep 40", "setsid CHILD; :")
	}
	signals := []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}
	temp := useTempDir(t)
	for i, script := range scripts {
		w := newWatch(t)
		grader := startGrader(t, w, append(acting("grade", "-time", "1m", "centipede"), w.command(script)...))
		grader.Signal(signals[i%len(signals)])
		if got, left := <-grader.outcome, w.rest(); got != interrupted || left != "" {
			t.Errorf("%q: the child wrote %q, and the grader gave %+v", script, left, got)
		}
	}
	checkEmpty(t, temp)
}

// heldScript writes a line once the grader is likely to be waiting for it, and goes on
// when the file PIPE.go exists. Followed by "echo 0", it passes test 1 and fails test 2.
const heldScript = `[ -e "$0.go" ] || { sleep 0.05; echo >&3; }; until [ -e "$0.go" ]; do sleep 0.01; done; `

func TestIgnoredSignalStaysIgnored(t *testing.T) {
	w := newWatch(t)
	ignoring := []string{"sh", "-c", `trap '' HUP INT; exec "$@"`, "sh"}
	command := append(ignoring, acting("grade", "-time", "1m", "linecol")...)
	grader := startGrader(t, w, append(command, w.command(heldScript+"echo 0")...))
	grader.Signal(syscall.SIGHUP)
	grader.Signal(syscall.SIGINT)
	mustWrite(t, w.path+".go", "")
	if got := <-grader.outcome; got.Status != 1 || !strings.HasPrefix(got.Stdout, "Test 2 of 100: wrong answer\n") {
		t.Errorf("got %+v, want the grading to go on to test 2", got)
	}
}

// While the grader is paused, one program ends, and the other fills a pipe and blocks.
func TestPauseIsNoTimeLimit(t *testing.T) {
	for name, script := range map[string]string{"ends": "echo 0", "blocks": "yes | head -n 200000 >&2; sleep 0.1; echo 0"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for limit := 500 * time.Millisecond; ; limit *= 2 {
				w, begun, pause := newWatch(t), time.Now(), limit+limit/4
				grader := startGrader(t, w, append(acting("grade", "-time", limit.String(), "linecol"), w.command(heldScript+script)...))
				grader.Signal(syscall.SIGSTOP)
				mustWrite(t, w.path+".go", "")
				time.Sleep(pause)
				grader.Signal(syscall.SIGCONT)
				got := <-grader.outcome
				if strings.HasPrefix(got.Stdout, "Test 2 of 100: wrong answer\n") {
					return
				}
				// Only a machine so busy that the limit was really used up earns another try.
				if time.Since(begun)-pause < limit {
					t.Fatalf("got %+v, want test 1 passed", got)
				}
			}
		})
	}
}

func TestScriptLeavesNothingRunning(t *testing.T) {
	scripts := map[string]string{
		"CHILD & AWAIT; yes":                     tooMuchOutput,
		"CHILD & AWAIT; exit 1":                  crash,
		"CHILD & AWAIT; echo 0":                  "", // the child holds standard output open
		"CHILD >/dev/null 2>&1 & AWAIT; echo 0":  "",
		"CHILD & AWAIT; (sleep 0.5; echo 0) & :": "", // the answer comes well after the end
	}
	if runtime.GOOS == "linux" {
		scripts["timeout 50 CHILD & AWAIT; exit 1"] = crash
		scripts["timeout 50 CHILD & AWAIT; echo 0"] = ""
	}
	for script, want := range scripts {
		w := newWatch(t)
		r, err := runCommand(context.Background(), w.command(script), oneCell(), time.Minute)
		got := ""
		if r.failure != nil {
			got = r.failure.kind
		}
		if written := w.rest(); written != "started\n" || err != nil || got != want {
			t.Errorf("%q: the child wrote %q, and the result is %q, %v; want %q", script, written, got, err, want)
		}
	}
}

func TestTimeLimitLeavesNothingRunning(t *testing.T) {
	for script, want := range map[string]failure{
		"CHILD; :":              {kind: timeLimit},
		"CHILD & AWAIT; echo 7": {kind: wrongAnswer, notes: []string{"the program ended, but a child still held its output open LIMIT later (-time)"}},
	} {
		// On a busy machine the limit can pass before the script has got that far.
		for limit := 200 * time.Millisecond; ; limit *= 2 {
			w := newWatch(t)
			r, err := runCommand(context.Background(), w.command(script), oneCell(), limit)
			if err != nil || r.failure == nil {
				t.Fatalf("%q gives %+v, %v", script, r, err)
			}
			written := w.rest()
			if limit < 20*time.Second && (written == "" || r.failure.kind == timeLimit && want.kind != timeLimit) {
				continue
			}
			note := strings.Replace(strings.Join(want.notes, "\n"), "LIMIT", limit.String(), 1)
			if diff := cmp.Diff([]string{"started\n", want.kind, note}, []string{written, r.failure.kind, strings.Join(r.failure.notes, "\n")}); diff != "" {
				t.Errorf("%q (-want +got):\n%s", script, diff)
			}
			break
		}
	}
}

// startsChild returns a solution that starts CHILD on a line of 3 cells, and then does more.
func startsChild(w watch, more string) variant {
	child := fmt.Sprintf("subprocess.run(%q, shell=True)", `rm -f "$WATCH.up"; sh -c "$SCRIPT" "$WATCH"`)
	script := w.command("CHILD & AWAIT")[2]
	return variant{base: "linecol.py", edits: edits(
		"# TOP", fmt.Sprintf("import os, subprocess, time\nos.environ.update(WATCH=%q, SCRIPT=%q)", w.path, script),
		"# CALL", "if len(state) == 3: "+child+"; "+more,
	)}
}

func TestSourceLeavesNothingRunning(t *testing.T) {
	skipIfShort(t)
	w := newWatch(t)
	path, game := startsChild(w, "os._exit(0)").save(t)
	got := runWith("-source", path, game)
	if written := w.rest(); written != "started\nstarted\n" || !strings.Contains(got.Stdout, ": crash\n") {
		t.Errorf("the children of both tries wrote %q, and the grader gave %+v", written, got)
	}
}

func TestSignalLeavesNothingOfASource(t *testing.T) {
	skipIfShort(t)
	temp := useTempDir(t)
	interrupt := func(w watch, path, game string) {
		grader := startGrader(t, w, acting("grade", "-time", "1m", "-source", path, game))
		grader.Signal(syscall.SIGINT)
		if got, left := <-grader.outcome, w.rest(); got != interrupted || left != "" {
			t.Errorf("the child wrote %q, and the grader gave %+v", left, got)
		}
		checkEmpty(t, temp)
	}

	// In a call.
	w := newWatch(t)
	path, game := startsChild(w, "time.sleep(50)").save(t)
	interrupt(w, path, game)

	// In a compiler, which has made a temporary file.
	w = newWatch(t)
	script := w.command(`: >"$TMPDIR/object"; CHILD`)[2]
	standIn(t, "python3", `exec sh -c "$SCRIPT" "$WATCH"`)
	t.Setenv("SCRIPT", script)
	t.Setenv("WATCH", w.path)
	interrupt(w, path, game)
}
