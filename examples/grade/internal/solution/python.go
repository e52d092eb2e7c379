package solution

import (
	"os/exec"
	"runtime"
)

var python = language{
	tools: []string{pythonCommand(runtime.GOOS)},
	methods: map[Game]method{
		Centipede: {"simulate", "class Centipede: def simulate(self, screenLayout: list[str], timeUnits: int) -> list[str]"},
		LineCol:   {"getWinningMove", "class LineCol: def getWinningMove(self, state: list[int], player: int) -> int"},
	},
	plan:  planPython,
	trial: "class LineCol:\n    def getWinningMove(self, state, player): return 0\n",
}

// pythonCommand returns the name of Python 3 on a system. On Windows, python.org's
// installer gives py, and python3 may only open the Microsoft Store.
func pythonCommand(system string) string {
	if system != "windows" {
		return "python3"
	}
	if _, err := exec.LookPath("py"); err != nil {
		return "python3"
	}
	return "py"
}

func planPython(f file, g Game, _ workspace) plan {
	const copyName = "solution.py"
	command := pythonCommand(runtime.GOOS)
	return plan{
		files:    map[string]string{copyName: f.text},
		copyName: copyName,
		compile:  [][]string{{command, "-m", "py_compile", copyName}},
		run:      []string{command, "-u", "driver.py", string(g)},
		env:      []string{"PYTHONUTF8=1"},
	}
}
