package solution

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// tidy rewrites what a compiler or a driver printed for the solution's author. The
// copy gets the file's name, a helper gets its path in the folder, and what is not about
// them is left out.
func (p *Program) tidy(message string) string {
	return p.renameFolder("", p.tidyAs(filepath.Base(p.reading.path), message))
}

// tidyAs is tidy with any name for the copy. It leaves the folder's name alone.
func (p *Program) tidyAs(name, message string) string {
	for _, pattern := range p.language.noise {
		message = pattern.ReplaceAllString(message, "")
	}

	message = p.renameCopy(name, message)
	message = strings.ReplaceAll(message, string(p.workspace)+separator, "")

	// Go may give a relative path to the workspace, or one that its overlay made up.
	otherPath := regexp.MustCompile(`(?m)(^\t?|\bat ).*?` + regexp.QuoteMeta(p.workspace.name()) + `[/\\]`)
	message = otherPath.ReplaceAllString(message, "$1")

	for own, written := range p.plan.renamed {
		message = strings.ReplaceAll(message, own, written)
	}
	return message
}

// renameFolder puts prefix in place of the folder's part of each helper's path.
func (p *Program) renameFolder(prefix, message string) string {
	if !p.HasFolder() {
		return message
	}
	return strings.ReplaceAll(message, p.reading.folder+separator, prefix)
}

// renameCopy puts name where a tool names the copy. It leaves the copy's name alone in
// the author's own text, and in the path of another file.
func (p *Program) renameCopy(name, message string) string {
	const dot = `(\.[/\\])?` // Clang puts that before the name of a file that is included
	copyName := regexp.MustCompile(dot + regexp.QuoteMeta(p.plan.copyName))
	inWorkspace := regexp.QuoteMeta(p.workspace.name()) + `[/\\]COPY`
	places := strings.ReplaceAll(inWorkspace+"|"+p.language.namesCopy, "COPY", copyName.String())
	return regexp.MustCompile("(?m)"+places).ReplaceAllStringFunc(message, func(place string) string {
		return copyName.ReplaceAllLiteralString(place, name)
	})
}

// PlaceIn matches where a message names a line of the file at path. Its group is the
// line's number.
func PlaceIn(path string) *regexp.Regexp {
	// A pattern must be UTF-8. Like this conversion, regexp reads any other byte as U+FFFD.
	name := string([]rune(filepath.Base(path)))
	return regexp.MustCompile(`(?:^|[\s("])` + regexp.QuoteMeta(name) + `(?::|"?, line )(\d+)`)
}

// placeOf names a line of the file at path.
func placeOf(path string, line int) string { return filepath.Base(path) + ":" + strconv.Itoa(line) }

// linesIn returns each line of the file at path that a message names, in order.
func linesIn(message, path string) []int {
	var lines []int
	for _, match := range PlaceIn(path).FindAllStringSubmatch(message, -1) {
		line, _ := strconv.Atoi(match[1])
		if line > 0 { // a tool may give 0 for code that has no line
			lines = append(lines, line)
		}
	}
	return lines
}

// errorLine matches a line on which a C++, Go or Java compiler names an error.
var errorLine = regexp.MustCompile(`(?m)^.*(?: error|\.go:\d+:\d+): .*`)

// hasFewerErrors reports whether message a names errors, but fewer than b.
func hasFewerErrors(a, b string) bool {
	count := len(errorLine.FindAllString(a, -1))
	return count > 0 && count < len(errorLine.FindAllString(b, -1))
}
