package solution

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"time"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

var python = language{
	tools: func() []string { return []string{pythonHere()} },
	methods: map[Game]method{
		Centipede: {"simulate", "class Centipede: def simulate(self, screenLayout: list[str], timeUnits: int) -> list[str]"},
		LineCol:   {"getWinningMove", "class LineCol: def getWinningMove(self, state: list[int], player: int) -> int"},
	},
	plan:  planPython,
	trial: "class LineCol:\n    def getWinningMove(self, state, player): return 0\n",

	defines:          definesInPython,
	siblings:         []string{".py"},
	takesAnyEncoding: true,
	runsScript:       true,
	namesCopy:        `^COPY:|File "COPY"|\(COPY, line`,
	firstError:       firstPythonError,

	// faulthandler, for the watchdog, lists every thread, and the calling one last.
	noise: []*regexp.Regexp{regexp.MustCompile(`\ATimeout \([\d:.]+\)!(?s:.*)\nThread 0x`)},
}

// py_compile prints a SyntaxError as a traceback would. Any other error is on one line,
// which ends in its place if it has one.
var (
	pythonError = regexp.MustCompile(`(?m)^(Sorry: )?(?P<text>\w+Error\b.*?)( \(` + copyMark + `, line \d+\))?\r?$`)
	pythonPlace = regexp.MustCompile(`(?m)(^  File "` + copyMark + `"|^Sorry: .* \(` + copyMark + `), line (?P<line>\d+)`)
)

func firstPythonError(marked string) mistake {
	return mistake{text: firstMatch(pythonError, marked).text, line: firstMatch(pythonPlace, marked).line}
}

var pythonCommentOrString = regexp.MustCompile(
	`(?s)#[^\r\n]*|"""(?:\\.|[^\\])*?"""|'{3}(?:\\.|[^\\])*?'{3}|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\\r\n])*'`)

func definesInPython(text string, g Game) bool {
	class := regexp.MustCompile(`(^|[\r\n])class\s+` + string(g) + `\s*[:(\[]`)
	return class.MatchString(pythonCommentOrString.ReplaceAllString(text, " "))
}

var pythonHere = sync.OnceValue(func() string { return pythonCommand(runtime.GOOS) })

// pythonCommand returns the name of Python 3 on a system. On Windows, python.org's
// installer gives py, and conda gives only python. Being on the PATH proves nothing
// there: python3 and python may only open the Microsoft Store.
func pythonCommand(system string) string {
	const usual = "python3"
	if system != "windows" {
		return usual
	}
	for _, name := range []string{"py", usual, "python"} {
		if runsPython3(name) {
			return name
		}
	}
	return usual
}

func runsPython3(name string) bool {
	const limit = 20 * time.Second
	cmd := exec.Command(name, "-c", "import sys; sys.exit(sys.version_info[0] < 3)")
	p, err := proc.Start(cmd, io.Discard, io.Discard)
	if err != nil {
		return false
	}
	defer p.Stop()
	p.Wait(context.Background(), limit, nil)
	return p.Succeeded()
}

func planPython(r reading, g Game, _ workspace) plan {
	const copyName = "solution.py"

	// The driver appends the folder to sys.path at a milestone. Even a file that loads alone
	// gets it then, for an import inside the method. It is not reached through a link, as a
	// helper may find other directories from its own path.
	dir := dirOf(r.path)
	from := defined
	if r.folder != "" {
		from = started
	}
	renamed := map[string]string{}
	if dir != "" {
		renamed[`File "`+dir+separator] = `File "` // a helper's frame
	}
	return plan{
		files:       map[string]string{copyName: r.text},
		copyName:    copyName,
		renamed:     renamed,
		recipes:     []recipe{{steps: []command{{pythonHere(), "-m", "py_compile", copyName}}}},
		run:         command{pythonHere(), "-u", "driver.py", string(g), "likelier"},
		runOtherWay: command{pythonHere(), "-u", "driver.py", string(g), "other"},
		env: []string{
			"PYTHONUTF8=1",
			"PYTHONDONTWRITEBYTECODE=1", // or the folder would get a __pycache__
			"PYENV_DIR=" + pyenvDir(),
			"CENTICOL_FOLDER=" + dir,
			"CENTICOL_FOLDER_FROM=" + string(from),
		},
	}
}

// pyenvDir returns where pyenv looks for a version in the teacher's shell: PYENV_DIR, or
// else the working directory. Python itself starts in the workspace. pyenv-win does not
// read that variable.
func pyenvDir() string {
	dir, _ := filepath.Abs(os.Getenv("PYENV_DIR")) // after an error it is empty, which pyenv takes as unset
	return dir
}
