package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/centicol/centicol/examples/grade/internal/solution"
)

// explainStart says why a command did not start, and what to type instead.
func explainStart(name string, err error) error {
	if advice := adviceFor(name); advice != "" {
		return fmt.Errorf("cannot start %q: %s", name, advice)
	}
	return err
}

// explainEnvFailure returns an error if the command was a script that never ran. With
// "#!/usr/bin/env NAME" it is env that starts, and then fails to find NAME.
func explainEnvFailure(name, path string, state *os.ProcessState) error {
	const notFound = 127
	if state.ExitCode() != notFound {
		return nil
	}
	if advice := adviceForScript(startOf(path)); advice != "" {
		return fmt.Errorf("cannot start %q: %s", name, advice)
	}
	return nil
}

// adviceFor says what is wrong with a command's name or file, or "" if it cannot tell.
func adviceFor(name string) string {
	path, lookErr := exec.LookPath(name)
	if lookErr != nil {
		path = name
	}
	info, err := os.Stat(path)
	if err != nil {
		return adviceForWords(name)
	}
	if info.IsDir() {
		return "it is a directory; name the program in it"
	}
	if !info.Mode().IsRegular() {
		return ""
	}

	text := startOf(path)
	if advice := adviceForScript(text); advice != "" {
		return advice
	}
	isBinary := text == "" || strings.Contains(text, "\x00")
	if !isBinary && !strings.HasPrefix(text, "#!") {
		return adviceForSource(name)
	}

	const runBits = 0o111
	if info.Mode()&runBits == 0 && runtime.GOOS != "windows" {
		return fmt.Sprintf("it has no run bit; set it with chmod +x %q", name)
	}
	if lookErr != nil && filepath.Base(name) == name {
		return fmt.Sprintf("it is not on the PATH; did you mean %q?", "./"+name)
	}
	return ""
}

// adviceForWords looks for a command and its arguments that were quoted as one word.
func adviceForWords(name string) string {
	words := strings.Fields(name)
	if len(words) < 2 {
		return ""
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return ""
	}
	return fmt.Sprintf("no shell splits COMMAND; leave out the quotes, so that %q is a word of its own", words[0])
}

// adviceForScript looks for a fault in the #! line at the start of text, if it has one.
func adviceForScript(text string) string {
	if strings.HasPrefix(text, solution.ByteOrderMark+"#!") {
		return "a byte order mark hides its #! line; save it as UTF-8 without one"
	}
	line, _, _ := strings.Cut(text, "\n")
	line, isScript := strings.CutPrefix(line, "#!")
	if !isScript {
		return ""
	}
	if strings.HasSuffix(line, "\r") {
		return "its #! line ends in CRLF; save it with LF line ends, or put its interpreter before it"
	}
	for _, word := range strings.Fields(line) {
		if strings.HasPrefix(word, "-") || strings.Contains(word, "=") {
			continue // meant for env
		}
		if _, err := exec.LookPath(word); err != nil {
			return fmt.Sprintf("its #! line names the interpreter %q, which is missing; mend that line, or put an interpreter before it", word)
		}
		if filepath.Base(word) != "env" {
			break
		}
	}
	return ""
}

// What people run or build a file with, by its extension.
var (
	interpreters = map[string]string{".py": "python3", ".js": "node", ".rb": "ruby", ".pl": "perl", ".sh": "sh"}
	compilers    = map[string]string{".c": "cc", ".cc": "c++", ".cpp": "c++", ".go": "go build", ".java": "javac", ".rs": "rustc"}
)

// adviceForSource says how to run a text file that has no #! line.
func adviceForSource(name string) string {
	extension := strings.ToLower(filepath.Ext(name))
	advice := "it is text with no #! line; add one, put its interpreter before it, or compile it"
	if interpreter := interpreters[extension]; interpreter != "" {
		advice = fmt.Sprintf("it is source code with no #! line; make COMMAND %s %q", interpreter, name)
	}
	if compiler := compilers[extension]; compiler != "" {
		advice = fmt.Sprintf("it is source code; compile it with %s %q, and make COMMAND run the result", compiler, name)
	}
	if solution.KnowsLanguage(name) {
		advice += fmt.Sprintf("; or, if it has the statement's method, put -source %q before GAME", name)
	}
	return advice
}

// startOf returns enough of a file to hold a #! line, or "" if it cannot be read.
func startOf(path string) string {
	const enough = 512
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	text, _ := io.ReadAll(io.LimitReader(f, enough))
	return string(text)
}
