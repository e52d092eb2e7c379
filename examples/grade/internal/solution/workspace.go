package solution

import (
	"embed"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

//go:embed drivers
var drivers embed.FS

// A workspace is the temporary directory in which a program is built and run.
type workspace string

// newWorkspace makes an empty workspace. Its path is spelled as the programs in it
// will spell it: absolute, and through no link.
func newWorkspace() (workspace, error) {
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	temp, err = filepath.EvalSymlinks(temp)
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(temp, "grade-")
	return workspace(dir), err
}

func (w workspace) remove() { os.RemoveAll(string(w)) }

func (w workspace) name() string { return filepath.Base(string(w)) }

func (w workspace) path(name string) string { return filepath.Join(string(w), name) }

func (w workspace) write(name, text string) error {
	return os.WriteFile(w.path(name), []byte(text), 0o666)
}

// link makes name, and any directory above it, lead to target.
func (w workspace) link(name, target string) error {
	if err := os.MkdirAll(filepath.Dir(w.path(name)), 0o777); err != nil {
		return err
	}
	return os.Symlink(target, w.path(name))
}

// fill writes the drivers, and the given texts by their names.
func (w workspace) fill(files map[string]string) error {
	embedded, err := fs.Sub(drivers, "drivers")
	if err != nil {
		return err
	}
	if err := os.CopyFS(string(w), embedded); err != nil {
		return err
	}
	for name, text := range files {
		if err := w.write(name, text); err != nil {
			return err
		}
	}
	return nil
}

// command returns a command that runs in the workspace. The command keeps its
// temporary files there too, as it cannot remove them if it is killed.
func (w workspace) command(args command, env []string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = string(w)
	cmd.Env = append(os.Environ(), env...)
	for _, name := range []string{"TMPDIR", "TMP", "GOTMPDIR"} {
		cmd.Env = append(cmd.Env, name+"="+string(w))
	}
	return cmd
}
