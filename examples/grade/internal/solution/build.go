package solution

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

// A Program is a copy of a file, built with its driver in a temporary directory:
// the workspace.
type Program struct {
	dir    string
	name   string // the source's own
	wanted string // the signature
	plan   plan
}

// Build compiles the file at path. If that fails through the file's own fault, the
// error is a [*Fault]. The caller must remove a Program.
func Build(ctx context.Context, path string, g Game) (*Program, error) {
	p, err := newWorkspace(path, g)
	if err != nil {
		return nil, err
	}
	if err := p.build(ctx); err != nil {
		p.Remove()
		return nil, err
	}
	return p, nil
}

// newWorkspace copies the source at path and the drivers to a new directory.
// The caller must remove it.
func newWorkspace(path string, g Game) (*Program, error) {
	lang, ok := languages[extensionOf(path)]
	if !ok {
		return nil, fmt.Errorf("cannot tell the language of %q", path)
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
	p := &Program{dir: dir, name: filepath.Base(path), wanted: lang.signatures[g.name], plan: lang.plan(s, g, dir)}
	if err := p.fill(); err != nil {
		p.Remove()
		return nil, fmt.Errorf("cannot copy %q to build it: %w", path, err)
	}
	return p, nil
}

// readSource reads a file, less what some compilers refuse: a byte order mark,
// and bytes that are not UTF-8, such as those of a comment in Windows-1252.
func readSource(path string) (source, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return source{}, fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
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

func (p *Program) fill() error {
	files, err := fs.Sub(drivers, "drivers")
	if err != nil {
		return err
	}
	if err := os.CopyFS(p.dir, files); err != nil {
		return err
	}
	return os.WriteFile(p.path(p.plan.copyName), []byte(p.plan.copyText), 0o666)
}

// Remove deletes the workspace.
func (p *Program) Remove() { os.RemoveAll(p.dir) }

func (p *Program) path(name string) string { return filepath.Join(p.dir, name) }

// command returns a command that runs in the workspace. It keeps its temporary
// files there too, as it cannot remove them if it is killed.
func (p *Program) command(args []string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = p.dir
	cmd.Env = append(os.Environ(), p.plan.env...)
	for _, name := range []string{"TMPDIR", "TMP", "GOTMPDIR"} {
		cmd.Env = append(cmd.Env, name+"="+p.dir)
	}
	return cmd
}

// build compiles the copy with its driver. If the fault is the source's, the error
// is a *Fault.
func (p *Program) build(ctx context.Context) error {
	var err error
	for _, args := range p.plan.compile {
		err = p.compile(ctx, args)
		var failed *Fault
		if !errors.As(err, &failed) {
			break
		}
	}
	return err
}

func (p *Program) compile(ctx context.Context, args []string) error {
	cmd := p.command(args)
	if p.plan.compileIn != "" {
		cmd.Dir = p.plan.compileIn
	}
	message := new(proc.Excerpt)
	process, err := proc.Start(cmd, message, message)
	if err != nil {
		return err
	}
	inTime := process.Wait(ctx, buildLimit, nil)
	process.Stop()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if process.Succeeded() {
		return nil
	}
	reason := fmt.Sprintf("%s was still running after %v", args[0], buildLimit)
	if inTime {
		reason = fmt.Sprintf("%s ended with %v", args[0], process.State())
	}
	return &Fault{Compile, reason, p.wanted, p.withOwnName(message.String())}
}

// withOwnName rewrites a message as if the source had been built where it is.
func (p *Program) withOwnName(message string) string {
	message = strings.ReplaceAll(message, p.dir+string(filepath.Separator), "")
	// Go starts a line with the way to the workspace from where it ran, if that is shorter.
	relative := regexp.MustCompile(`(?m)^.*` + regexp.QuoteMeta(filepath.Base(p.dir)) + `[/\\]`)
	message = relative.ReplaceAllLiteralString(message, "")
	return strings.ReplaceAll(message, p.plan.copyName, p.name)
}
