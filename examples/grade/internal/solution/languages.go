package solution

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"
)

// A language is one that Open knows.
type language struct {
	tools   func() []string // the commands that it needs on the PATH
	methods map[Game]method // what a file must define
	plan    func(r reading, g Game, w workspace) plan

	// trial is a solution of LineCol that any working machine can build and load.
	trial string

	// defines reports whether a text itself defines the game's class. A language that is
	// only built alone has none.
	defines func(text string, g Game) bool

	// packageOf, if it is set, returns a text's package, which stands for a path of directories.
	packageOf func(text string) string

	// siblings holds the extensions of the files into which a program may be split.
	siblings []string

	// takesAnyEncoding is whether its tools may take bytes that are not UTF-8.
	takesAnyEncoding bool

	// reread, if it is set, changes a file's readings as only this language needs.
	reread func([]reading) []reading

	// runsScript is whether loading a file runs code that its author meant as a program.
	runsScript bool

	// namesCopy is a pattern for each way in which the tools name the solution's copy
	// without its directory. COPY stands for the name.
	namesCopy string

	// firstError finds the file's first error in a compiler's message, where the copy is
	// named copyMark.
	firstError func(marked string) mistake

	runtime runtimeReport // if its driver cannot answer "raised"

	// noise matches the parts of a message that are only about the driver or the
	// language's runtime. Each pattern is taken out in turn.
	noise []*regexp.Regexp

	checker checker // if its recipes have a checked rebuild
}

type method struct{ name, signature string }

// A plan says how to build a reading with its driver, and run the two. Its files go
// in the workspace, beside the drivers, and its commands run there.
type plan struct {
	files       map[string]string // each text by its name
	copyName    string            // which of the files is the solution
	renamed     map[string]string // the author's name for each thing that a tool names otherwise
	recipes     []recipe          // to try in turn, until one succeeds
	trialRecipe int               // the first of them that a trial of compiling takes
	compileIn   string            // if not the workspace
	run         command
	runOtherWay command // for a driver that can answer "either"
	env         []string

	// prefers reports whether a recipe's errors should be shown in place of an earlier
	// recipe's. A plan with one recipe needs none.
	prefers func(later, earlier *Fault) bool
}

// A recipe is one way to compile a file.
type recipe struct {
	steps   []command
	checked rebuild // for the language's checker, if it has one
	traced  rebuild // for a watchdog, if that would share a scope with the solution
	strict  command // to show the errors that C++'s steps forgive

	// withHelpers, if it is set, takes this recipe's place once the linker has missed a name.
	// Its steps go on from what this one has compiled.
	withHelpers *recipe

	// explain, if it is set, is given the fault of steps that ran to their own end. It returns
	// the fault to report, and may compile again to find that. It fails if a compiler cannot run.
	explain func(ctx context.Context, p *Program, fault *Fault) (*Fault, error)
}

// A rebuild makes a second program, only to explain a failure of the one that a recipe
// has built. It leaves that one as it is.
type rebuild struct {
	steps []command
	run   command
	env   []string // to run it with, besides the plan's
}

// A command is a program's name, and its arguments.
type command []string

// onPath lists tools whose names are the same on every system.
func onPath(names ...string) func() []string { return func() []string { return names } }

// languages holds each language by the extensions of its files. A new one needs:
//
//   - a file here, with a language that has tools, methods, plan, trial, siblings, namesCopy
//     and firstError, noise if the driver shows in a stack, and defines if it has a search path;
//   - a driver in drivers for both games, which speaks the protocol in driver.go;
//   - a watchdog as in locate.go, in a traced rebuild if it would share the solution's scope;
//   - the prefix centicol on any name in that scope, and a test of that in names_test.go;
//   - its tools' forms of an error and a place in message.go, of a lack of memory and a
//     signal in compiler.go, of a stack overflow in stack.go's overflowError, and of a
//     crash's cause in the grader's quote.go;
//   - its extensions here, in Extensions, and in the grader's usage, advice and manual;
//   - a right solution of each game in the grader's testdata, a check of its tools in
//     variant_test.go, and those tools in .ci/run and the README.
var languages = map[string]language{".java": java, ".cpp": cpp, ".cc": cpp, ".h": cpp, ".py": python, ".go": golang}

// Extensions lists the kinds of file that Open takes, for a message.
const Extensions = ".java, .cpp, .cc, .h, .py or .go"

// KnowsLanguage reports whether path ends in one of the Extensions.
func KnowsLanguage(path string) bool {
	_, ok := languages[extensionOf(path)]
	return ok
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// stemOf returns a file's name, less its extension.
func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// gameDriver names the part of a driver that is for one game: driver_linecol.go, say.
func gameDriver(g Game, extension string) string {
	return "driver_" + strings.ToLower(string(g)) + extension
}
