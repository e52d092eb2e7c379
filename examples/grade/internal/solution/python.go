package solution

var python = language{
	tools: []string{"python3"},
	signatures: map[string]string{
		"centipede": "class Centipede: def simulate(self, screenLayout: list[str], timeUnits: int) -> list[str]",
		"linecol":   "class LineCol: def getWinningMove(self, state: list[int], player: int) -> int",
	},
	plan: planPython,
}

func planPython(s source, g Game, _ string) plan {
	return plan{
		copyName: "solution.py",
		copyText: s.text,
		compile:  [][]string{{"python3", "-m", "py_compile", "solution.py"}},
		run:      []string{"python3", "-u", "driver.py", g.name},
		env:      []string{"PYTHONUTF8=1"},
	}
}
