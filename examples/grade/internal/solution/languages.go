package solution

import (
	"path/filepath"
	"strings"
)

// A language is one that Build knows.
type language struct {
	tools      []string          // the commands that it needs on the PATH
	signatures map[string]string // what the file must define, by game
	plan       func(s source, g Game, workDir string) plan
}

// A source is the file that is graded.
type source struct {
	path string
	text string // valid UTF-8
}

// A plan says how to build a source with its driver, and run the two. The copy
// goes in the work directory, beside the drivers, and the commands run there.
type plan struct {
	copyName, copyText string
	compile            [][]string // commands to try in turn, until one succeeds
	compileIn          string     // if not the work directory
	run                []string
	env                []string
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
