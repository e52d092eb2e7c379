package solution

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Replacement is what some readings have in place of bytes that are not UTF-8.
const Replacement = "?"

// A reading is one text that a file's author may have meant.
type reading struct {
	path        string
	text        string
	folder      string // as the tools reach it, or "" if the text is built alone
	wasCut      bool   // whether text lacks an editor plugin's block
	wasReplaced bool   // whether text has a Replacement for some bytes
	canOnlyPass bool   // whether its failure is never shown
}

// line returns the line with that number, if there is one.
func (r reading) line(number int) (text string, ok bool) {
	lines := strings.Split(r.text, "\n")
	if number < 1 || number > len(lines) {
		return "", false
	}
	return lines[number-1], true
}

// readingsOf returns each different reading of a file. Most files have one. Some build
// only without the blocks that an editor plugin would cut, and some need them.
func readingsOf(path, text string, lang language) []reading {
	var readings []reading
	for _, whole := range decodingsOf(text, lang) {
		r := reading{path: path, text: whole, wasReplaced: whole != text}
		if cut := blankPluginBlocks(whole); cut != whole {
			readings = append(readings, reading{path: path, text: cut, wasCut: true, wasReplaced: r.wasReplaced})
		}
		readings = append(readings, r)
	}
	if lang.reread != nil {
		return lang.reread(readings)
	}
	return readings
}

// trailingBackslash matches a backslash that follows a non-ASCII byte and ends its line.
// Its groups are what stands before it and after it.
var trailingBackslash = regexp.MustCompile(`([^[:ascii:]])\\([ \t]*(?:[\r\n]|$))`)

// decodingsOf returns the texts that a file's bytes may stand for. It guesses no encoding.
//
// Some tools refuse bytes that are not UTF-8, even in a comment, but some files need them.
// In Shift-JIS a character can end in a backslash, which in C++ joins the next line to a
// comment. In Windows-1252 such a backslash is meant. So it is kept, and then left out: of
// two faults at different lines, the later reading's is shown.
func decodingsOf(text string, lang language) []string {
	if utf8.ValidString(text) {
		return []string{text}
	}
	var texts []string
	if lang.takesAnyEncoding {
		texts = append(texts, text)
	}
	texts = append(texts, strings.ToValidUTF8(text, Replacement))
	texts = append(texts, strings.ToValidUTF8(trailingBackslash.ReplaceAllString(text, "$1$2"), Replacement))
	return slices.Compact(texts)
}
