package solution

import "path/filepath"

var cpp = language{
	tools: []string{"c++"},
	signatures: map[string]string{
		"centipede": "class Centipede { public: vector<string> simulate(vector<string> screenLayout, int timeUnits); };",
		"linecol":   "class LineCol { public: int getWinningMove(vector<int> state, int player); };",
	},
	plan: planCpp,
}

func planCpp(s source, g Game, workDir string) plan {
	program := filepath.Join(workDir, "solution.exe")
	compile := func(standard string) []string {
		// Without -w, warnings would push the first error out of a report.
		return []string{"c++", standard, "-O2", "-w", "-pthread", "-o", program, "driver_" + g.name + ".cpp", "driver.cpp"}
	}
	return plan{
		copyName: "solution.cpp",
		copyText: s.text,
		// New code needs C++20, which takes names that old code has for its own.
		compile: [][]string{compile("-std=gnu++17"), compile("-std=gnu++2a")},
		run:     []string{program},
	}
}
