package solution

import (
	"regexp"
	"slices"
	"strings"
)

var cpp = language{
	tools:   onPath("c++"),
	methods: cppMethods,
	plan:    planCpp,
	trial:   "#include <vector>\nstruct LineCol { int getWinningMove(std::vector<int>, int) { return 0; } };\n",

	namesCopy: `(^|from |: )COPY:`,
	noise:     []*regexp.Regexp{regexp.MustCompile(`(?m)^(In file included| +) from driver_\w+\.cpp:\d+:\r?\n`)},
	checker:   sanitizers,
}

var cppMethods = map[Game]method{
	Centipede: {"simulate", "class Centipede { public: vector<string> simulate(vector<string> screenLayout, int timeUnits); };"},
	LineCol:   {"getWinningMove", "class LineCol { public: int getWinningMove(vector<int> state, int player); };"},
}

const (
	cppCopyName = "solution.cpp"
	cppProgram  = "solution.exe"
	renamedMain = "centicol_solution_main" // as in the drivers
)

func planCpp(r reading, g Game, w workspace) plan {
	return plan{
		files:    map[string]string{cppCopyName: r.text, "undefine.h": undefineMacros(g)},
		copyName: cppCopyName,
		renamed:  map[string]string{renamedMain: "main"},
		// Neither standard serves all. New code needs C++20, but old code may have
		// names of its own, such as numbers, that C++20 gives a meaning.
		recipes: []recipe{cppRecipe("-std=gnu++17", g, w), cppRecipe("-std=gnu++2a", g, w)},
		run:     command{w.path(cppProgram)},
	}
}

func cppRecipe(standard string, g Game, w workspace) recipe {
	const (
		noWarnings  = "-w"              // they would push the first error out of a report
		fewErrors   = "-fmax-errors=20" // GCC takes minutes to list every error in a file of junk
		untypedMain = "-fpermissive"    // GCC takes main() with no type, but not once it is renamed
	)
	compiler := command{"c++", standard, "-O2", "-pthread", noWarnings, fewErrors, untypedMain}
	driver := gameDriver(g, ".cpp")

	// driver.cpp has a step of its own, so that neither a try that fails nor a second
	// build spends time on it.
	compileMain := slices.Concat(compiler, command{"-c", "-o", "driver.o", "driver.cpp"})
	compile := func(flags ...string) command {
		return slices.Concat(compiler, command{"-c", "-o", "solution.o", driver}, flags)
	}
	link := func(program string, flags ...string) command {
		return slices.Concat(compiler, command{"-o", w.path(program), "solution.o", "driver.o"}, flags)
	}
	restate := func(message string) []command {
		if strings.Contains(message, "undefined reference") {
			return []command{compile("-O0", "-g"), link(cppProgram, "-O0", "-g")} // or the linker knows no lines
		}
		if strings.Contains(message, driver) {
			// A typo can break the driver too, and a brace left open shows only there.
			return []command{slices.Concat(compiler, command{"-fsyntax-only", "-Dmain=" + renamedMain, cppCopyName})}
		}
		return nil
	}

	const checkedProgram = "checked.exe"
	return recipe{
		steps:   []command{compile(), compileMain, link(cppProgram)},
		restate: restate,
		checked: rebuild{
			steps: []command{compile(sanitizerFlags...), link(checkedProgram, sanitizerFlags...)},
			run:   command{w.path(checkedProgram)},
			env:   sanitizerEnv,
		},
	}
}

var (
	cppCommentOrDirective = regexp.MustCompile(`(?m)//.*|^#.*`)
	cppWord               = regexp.MustCompile(`\b[A-Za-z_]\w*`)
)

// undefineMacros returns a header that undefines every word of the driver's code that
// follows the solution. Contestants make macros of any word, even long. Only the class
// and the method keep their macros, as those must mean what they do in the solution.
func undefineMacros(g Game) string {
	driver, err := drivers.ReadFile("drivers/" + gameDriver(g, ".cpp"))
	if err != nil {
		panic(err) // each game's driver is embedded
	}
	code := cppCommentOrDirective.ReplaceAllString(string(driver), "")
	header := ""
	for _, word := range cppWord.FindAllString(code, -1) {
		if word != string(g) && word != cppMethods[g].name {
			header += "#undef " + word + "\n"
		}
	}
	return header
}
