package solution

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A language is one that Open knows.
type language struct {
	tools   func() []string // the commands that it needs on the PATH
	methods map[Game]method // what a file must define
	plan    func(f file, g Game, w workspace) plan

	// trial is a solution of LineCol that any working machine can build and load.
	trial string

	// takesAnyEncoding is whether a file may declare an encoding of its own.
	takesAnyEncoding bool

	// driverLines matches the lines of a message that are only about the driver.
	// It is nil if the driver leaves those out itself.
	driverLines *regexp.Regexp
}

type method struct{ name, signature string }

// A plan says how to build a file with its driver, and run the two. Its files go
// in the workspace, beside the drivers, and its commands run there.
type plan struct {
	files       map[string]string // each text by its name
	copyName    string            // which of the files is the solution
	recipes     []recipe          // to try in turn, until one succeeds
	compileIn   string            // if not the workspace
	run         command
	runOtherWay command // for a driver that can answer "either"
	env         []string
}

// A recipe is one way to compile a file.
type recipe struct {
	steps []command
}

// A command is a program's name, and its arguments.
type command []string

// onPath lists tools whose names are the same on every system.
func onPath(names ...string) func() []string { return func() []string { return names } }

// inOneStep returns the recipes of a language that needs only one command.
func inOneStep(args ...string) []recipe { return []recipe{{steps: []command{args}}} }

// languages holds each language by the extensions of its files.
var languages = map[string]language{".java": java, ".cpp": cpp, ".cc": cpp, ".h": cpp, ".py": python, ".go": golang}

// Extensions lists the kinds of file that Open takes, for a message.
const Extensions = ".java, .cpp, .cc, .h, .py or .go"

// KnowsLanguage reports whether path ends in one of the Extensions.
func KnowsLanguage(path string) bool {
	_, ok := languages[extensionOf(path)]
	return ok
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// gameDriver names the part of a driver that is for one game: driver_linecol.go, say.
func gameDriver(g Game, extension string) string {
	return "driver_" + strings.ToLower(string(g)) + extension
}
