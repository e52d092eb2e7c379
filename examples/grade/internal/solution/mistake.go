package solution

import (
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
	text string
	line int // in the file, or 0 if none was named
}

// copyMark stands for the copy's name in a message that is searched for a mistake. The
// file's own name would not do, as it may be that of a driver.
const copyMark = "centicol-copy"

// marked is tidy for a message that is to be searched.
func (p *Program) marked(printed string) string { return p.tidyAs(copyMark, printed) }

// mistakeIn returns what a language's finder makes of a marked message.
func (p *Program) mistakeIn(marked string, find func(marked string) mistake) mistake {
	m := find(marked)
	m.text = strings.ReplaceAll(m.text, copyMark, filepath.Base(p.reading.path))
	return m
}

// firstMatch returns the mistake in a pattern's first match, from its groups text and line.
func firstMatch(pattern *regexp.Regexp, marked string) mistake {
	match := pattern.FindStringSubmatch(marked)
	group := func(name string) string {
		i := pattern.SubexpIndex(name)
		if match == nil || i < 0 {
			return ""
		}
		return strings.TrimSpace(match[i])
	}
	line, _ := strconv.Atoi(group("line")) // it has only digits, if it has anything
	return mistake{text: group("text"), line: line}
}

// reasonFor states a mistake, on one line.
func (p *Program) reasonFor(m mistake) string {
	if m.line <= 0 {
		return m.quoted()
	}
	return fmt.Sprintf("%s at %q", m.quoted(), placeOf(p.reading.path, m.line))
}

// quoted returns the mistake's text, which may be the author's, cut short if it is long.
func (m mistake) quoted() string {
	const longest = 200
	if utf8.RuneCountInString(m.text) > longest {
		return fmt.Sprintf("%.*q%s", longest, m.text, proc.Gap)
	}
	return strconv.Quote(m.text)
}
