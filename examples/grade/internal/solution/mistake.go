package solution

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// A mistake is an error as a tool or a driver has named it. The zero value is none.
type mistake struct {
	text   string
	line   int    // or 0 if none was named
	helper string // the path of the helper that has the line, or "" if the file has it
}

// filesLine returns the mistake's line if that is in the file itself, or else 0.
func (m mistake) filesLine() int {
	if m.helper != "" {
		return 0
	}
	return m.line
}

// copyMark stands for the copy's name in a message that is searched for a mistake. The
// file's own name would not do, as it may be that of a driver.
const copyMark = "centicol-copy"

// folderMark stands for the file's folder in such a message.
const folderMark = "centicol-folder"

// ownPlace is a pattern for a line of the author's in such a message: the file's or a helper's.
const ownPlace = `(?:` + copyMark + `|` + folderMark + `[/\\](?P<helper>[^:\n]+)):(?P<line>\d+)`

// marked is tidy for a message that is to be searched.
func (p *Program) marked(printed string) string {
	return p.renameFolder(folderMark+separator, p.tidyAs(copyMark, printed))
}

// mistakeIn returns what a language's finder makes of a marked message.
func (p *Program) mistakeIn(marked string, find func(marked string) mistake) mistake {
	m := find(marked)
	m.text = strings.ReplaceAll(m.text, copyMark, filepath.Base(p.reading.path))
	m.text = strings.ReplaceAll(m.text, folderMark+separator, "")
	return m
}

// firstMatch returns the mistake in a pattern's first match.
func firstMatch(pattern *regexp.Regexp, marked string) mistake {
	return mistakeOf(pattern, pattern.FindStringSubmatch(marked))
}

// mistakeOf returns the mistake in a pattern's match, from its groups text, line and helper.
func mistakeOf(pattern *regexp.Regexp, match []string) mistake {
	group := func(name string) string {
		i := pattern.SubexpIndex(name)
		if match == nil || i < 0 {
			return ""
		}
		return strings.TrimSpace(match[i])
	}
	line, _ := strconv.Atoi(group("line")) // it has only digits, if it has anything
	return mistake{text: group("text"), line: line, helper: group("helper")}
}

// reasonFor states a mistake, on one line.
func (p *Program) reasonFor(m mistake) string {
	if m.line <= 0 {
		return m.quoted()
	}
	return fmt.Sprintf("%s at %q", m.quoted(), placeOf(cmp.Or(m.helper, p.reading.path), m.line))
}

// quoted returns the mistake's text, which may be the author's, cut short if it is long.
func (m mistake) quoted() string {
	const longest = 200
	if utf8.RuneCountInString(m.text) > longest {
		return fmt.Sprintf("%.*q%s", longest, m.text, proc.Gap)
	}
	return strconv.Quote(m.text)
}
