package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

//go:embed drivers
var drivers embed.FS

// buildLimit is the time that a compiler gets. It is a variable only for the tests.
var buildLimit = 2 * time.Minute

// A buildError is a fault of the source that shows before its first call.
type buildError struct {
	what, reason string
	message      []string // from the compiler or the driver
}

func (e *buildError) Error() string { return e.what + ": " + e.reason }

// A workspace is a temporary directory in which a copy of a source is built and run.
type workspace struct {
	dir      string
	name     string // the source's own
	language language
	plan     plan
}

// newWorkspace copies the source at path and the drivers to a new directory.
// The caller must remove it.
func newWorkspace(path string, g game) (*workspace, error) {
	lang, ok := languages[extensionOf(path)]
	if !ok {
		return nil, fmt.Errorf("cannot tell the language of %q: -source takes a %s file; give any other program as COMMAND", path, knownExtensions)
	}
	s, err := readSource(path)
	if err != nil {
		return nil, err
	}
	for _, tool := range lang.tools {
		if _, err := exec.LookPath(tool); err != nil {
			return nil, fmt.Errorf("%q needs %s: %w", path, tool, errors.Unwrap(err))
		}
	}
	dir, err := makeWorkDir()
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	w := &workspace{dir: dir, name: filepath.Base(path), language: lang, plan: lang.plan(s, g, dir)}
	if err := w.fill(); err != nil {
		w.remove()
		return nil, fmt.Errorf("cannot copy %q to build it: %w", path, err)
	}
	return w, nil
}

// readSource reads a file, less what some compilers refuse: a byte order mark,
// and bytes that are not UTF-8, such as those of a comment in Windows-1252.
func readSource(path string) (source, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return source{}, fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}
	text := strings.TrimPrefix(string(data), byteOrderMark)
	return source{path, strings.ToValidUTF8(text, "?")}, nil
}

// makeWorkDir makes a temporary directory, and returns its path as the programs
// in it will spell it: absolute, and through no link.
func makeWorkDir() (string, error) {
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	temp, err = filepath.EvalSymlinks(temp)
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(temp, "grade-")
}

func (w *workspace) fill() error {
	files, err := fs.Sub(drivers, "drivers")
	if err != nil {
		return err
	}
	if err := os.CopyFS(w.dir, files); err != nil {
		return err
	}
	return os.WriteFile(w.path(w.plan.copyName), []byte(w.plan.copyText), 0o666)
}

func (w *workspace) remove() { os.RemoveAll(w.dir) }

func (w *workspace) path(name string) string { return filepath.Join(w.dir, name) }

// command returns a command that runs in the workspace. It keeps its temporary
// files there too, as it cannot remove them if it is killed.
func (w *workspace) command(args []string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = w.dir
	cmd.Env = append(os.Environ(), w.plan.env...)
	for _, name := range []string{"TMPDIR", "TMP", "GOTMPDIR"} {
		cmd.Env = append(cmd.Env, name+"="+w.dir)
	}
	return cmd
}

// build compiles the copy with its driver. If the fault is the source's, the error
// is a *buildError.
func (w *workspace) build(ctx context.Context) error {
	var err error
	for _, args := range w.plan.compile {
		err = w.compile(ctx, args)
		var failed *buildError
		if !errors.As(err, &failed) {
			break
		}
	}
	return err
}

func (w *workspace) compile(ctx context.Context, args []string) error {
	cmd := w.command(args)
	if w.plan.compileIn != "" {
		cmd.Dir = w.plan.compileIn
	}
	message := new(proc.Excerpt)
	p, err := proc.Start(cmd, message, message)
	if err != nil {
		return explainStart(args[0], err)
	}
	p.Wait(ctx, buildLimit, nil)
	p.Stop()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if p.Succeeded() {
		return nil
	}
	reason := fmt.Sprintf("%s was still running after %v", args[0], buildLimit)
	if p.EndedByItself() {
		reason = fmt.Sprintf("%s ended with %v", args[0], p.State())
	}
	return &buildError{"does not compile", reason, firstLines(linesOf(w.withOwnName(message.String())))}
}

// withOwnName rewrites a message as if the source had been built where it is.
func (w *workspace) withOwnName(message string) string {
	message = strings.ReplaceAll(message, w.dir+string(filepath.Separator), "")
	// Go starts a line with the way to the workspace from where it ran, if that is shorter.
	relative := regexp.MustCompile(`(?m)^.*` + regexp.QuoteMeta(filepath.Base(w.dir)) + `[/\\]`)
	message = relative.ReplaceAllLiteralString(message, "")
	return strings.ReplaceAll(message, w.plan.copyName, w.name)
}
