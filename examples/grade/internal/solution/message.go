package solution

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// tidy rewrites what a compiler or a driver printed for the solution's author. The
// file gets its own name back, and the lines about the driver are left out.
func (p *Program) tidy(message string) string {
	message = strings.ReplaceAll(message, string(p.workspace)+string(filepath.Separator), "")

	// Go may start a line with a relative path to the workspace.
	relative := regexp.MustCompile(`(?m)^(\t?).*` + regexp.QuoteMeta(p.workspace.name()) + `[/\\]`)
	message = relative.ReplaceAllString(message, "$1")

	if p.language.driverLines != nil {
		message = p.language.driverLines.ReplaceAllString(message, "")
	}

	// Clang puts "./" before the name of a file that is included.
	copyName := regexp.MustCompile(`(\.[/\\])?` + regexp.QuoteMeta(p.plan.copyName))
	return copyName.ReplaceAllLiteralString(message, filepath.Base(p.file.path))
}

// LineIn returns the first line of the file at path that a message names, or 0.
func LineIn(message, path string) int {
	place := regexp.MustCompile(`(?:^|[\s("])` + regexp.QuoteMeta(filepath.Base(path)) + `(?::|"?, line )(\d+)`)
	match := place.FindStringSubmatch(message)
	if match == nil {
		return 0
	}
	line, _ := strconv.Atoi(match[1])
	return line
}

// errorLine matches a line on which a C++, Go or Java compiler names an error.
var errorLine = regexp.MustCompile(`(?m)^.*(?: error|\.go:\d+:\d+): .*`)

// hasFewerErrors reports whether message a names errors, but fewer than b.
func hasFewerErrors(a, b string) bool {
	count := len(errorLine.FindAllString(a, -1))
	return count > 0 && count < len(errorLine.FindAllString(b, -1))
}

// lacksMethod reports whether a compiler's first error is in the driver, and names
// the class or the method. That is how C++ and Go say that the file lacks one.
func (p *Program) lacksMethod(message string) bool {
	first := errorLine.FindString(message)
	if !strings.HasPrefix(first, gameDriver(p.game, ".")) {
		return false
	}
	return strings.Contains(first, string(p.game)) || strings.Contains(first, p.Method())
}
