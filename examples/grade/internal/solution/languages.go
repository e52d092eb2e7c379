package solution

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A language is one that Build knows.
type language struct {
	tools   []string        // the commands that it needs on the PATH
	methods map[Game]method // what a file must define
	plan    func(f file, g Game, w workspace) plan

	// trial is a solution of LineCol that any working machine can build and load.
	trial string

	// driverLines matches the lines of a message that are only about the driver.
	// It is nil if the driver leaves those out itself.
	driverLines *regexp.Regexp
}

type method struct{ name, signature string }

// A plan says how to build a file with its driver, and run the two. Its files go
// in the workspace, beside the drivers, and its commands run there.
type plan struct {
	files     map[string]string // each text by its name
	copyName  string            // which of the files is the solution
	compile   [][]string        // commands to try in turn, until one succeeds
	compileIn string            // if not the workspace
	run       []string
	env       []string
}

// languages holds each language by the extensions of its files.
var languages = map[string]language{".java": java, ".cpp": cpp, ".cc": cpp, ".h": cpp, ".py": python, ".go": golang}

// Extensions lists the kinds of file that Build takes, for a message.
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
