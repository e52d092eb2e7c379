package solution

import (
	"fmt"
	"regexp"
	"slices"
)

var cpp = language{
	tools:   onPath("c++"),
	methods: cppMethods,
	plan:    planCpp,
	trial:   "#include <vector>\nstruct LineCol { int getWinningMove(std::vector<int>, int) { return 0; } };\n",

	defines:          definesInCpp,
	siblings:         slices.Concat(cppSources, cppHeaders, []string{".cxx", ".c"}),
	takesAnyEncoding: true,
	reread:           withEditorsLines,
	namesCopy:        `(^|from |: |^ +#\d+ .* )COPY:`, // the last is a frame, as a Mac's atos prints it
	noise:            []*regexp.Regexp{regexp.MustCompile(`(?m)^(In file included| +) from driver_\w+\.cpp:\d+:\r?\n`)},
	firstError:       firstCppError,
	checker:          sanitizers,
}

// The extensions of a helper that may be linked, and of its header.
var (
	cppSources = []string{".cpp", ".cc"}
	cppHeaders = []string{".h", ".hpp", ".hh"}
)

var cppMethods = map[Game]method{
	Centipede: {"simulate", "class Centipede { public: vector<string> simulate(vector<string> screenLayout, int timeUnits); };"},
	LineCol:   {"getWinningMove", "class LineCol { public: int getWinningMove(vector<int> state, int player); };"},
}

const (
	cppCopyName   = "solution.cpp"
	cppObjectName = "driver_object.cpp" // it only makes the compiler say why there can be no object
	cppProgram    = "solution.exe"
	renamedMain   = "centicol_solution_main" // as in the drivers
)

func planCpp(r reading, g Game, w workspace) plan {
	var helpers []string
	if r.folder != "" {
		helpers = cppHelpersOf(r, g)
	}
	renamed := map[string]string{renamedMain: "main"}
	for i := range helpers {
		renamed[helpersMain(i)] = "main"
	}
	recipeIn := func(standard string) recipe {
		return cppBuild{standard: standard, driver: gameDriver(g, ".cpp"), workspace: w, folder: r.folder}.recipe(helpers)
	}
	return plan{
		files: map[string]string{
			cppCopyName:   r.text,
			"undefine.h":  undefineMacros(g),
			cppObjectName: fmt.Sprintf("#include %q\n%s centicol_object;\n", cppCopyName, g),
		},
		copyName: cppCopyName,
		renamed:  renamed,
		// Neither standard serves all. New code needs C++20, but old code may have
		// names of its own, such as numbers, that C++20 gives a meaning.
		recipes: []recipe{recipeIn("-std=gnu++17"), recipeIn("-std=gnu++2a")},
		prefers: prefersStandard,
		run:     command{w.path(cppProgram)},
	}
}

// prefersStandard takes the fewest errors, as the wrong standard only adds some.
func prefersStandard(later, earlier *Fault) bool {
	return hasFewerErrors(later.Message, earlier.Message)
}

var cppCommentOrLiteral = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\])'`)

// definesInCpp also takes the method's body, as its class is often in a header.
func definesInCpp(text string, g Game) bool {
	const parameters = `\(([^()]|\([^()]*\))*\)`
	class := `\b(class|struct)\s+` + string(g) + `\s*(\bfinal\s*)?(\{|:[^:])`
	method := `\b` + string(g) + `\s*::\s*` + cppMethods[g].name + `\s*` + parameters + `[^;(){]*\{`
	return regexp.MustCompile(class + "|" + method).MatchString(cppCommentOrLiteral.ReplaceAllString(text, " "))
}

var cppInclude = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\r\n]*)"`)

// includes reports whether a text has an #include of the file with that name.
func includes(text, name string) bool {
	matches := cppInclude.FindAllStringSubmatch(text, -1)
	return slices.ContainsFunc(matches, func(match []string) bool { return match[1] == name })
}

var (
	cppCommentOrDirective = regexp.MustCompile(`(?m)//.*|^#.*`)
	cppWord               = regexp.MustCompile(`\b[A-Za-z_]\w*`)
)

// cppDriverWords returns each word of the driver's code that follows the solution.
func cppDriverWords(g Game) []string {
	driver, err := drivers.ReadFile("drivers/" + gameDriver(g, ".cpp"))
	if err != nil {
		panic(err) // each game's driver is embedded
	}
	code := cppCommentOrDirective.ReplaceAllString(string(driver), "")
	return cppWord.FindAllString(code, -1)
}

// undefineMacros returns a header that undefines each of those words. Contestants make
// macros of any word, even long. Only the class and the method keep their macros, as
// those must mean what they do in the solution.
func undefineMacros(g Game) string {
	header := ""
	for _, word := range cppDriverWords(g) {
		if word != string(g) && word != cppMethods[g].name {
			header += "#undef " + word + "\n"
		}
	}
	return header
}
