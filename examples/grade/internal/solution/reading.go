package solution

import (
	"slices"
	"strings"
)

// A reading is one text that a file's author may have meant.
type reading struct {
	path   string
	text   string
	wasCut bool // whether text lacks an editor plugin's block
}

// line returns the line with that number, if there is one.
func (r reading) line(number int) (text string, ok bool) {
	lines := strings.Split(r.text, "\n")
	if number < 1 || number > len(lines) {
		return "", false
	}
	return lines[number-1], true
}

// readingsOf returns each different reading of a file. Most files have one.
//
// Some files build only without the blocks that an editor plugin would cut, and some
// need them. Some compilers refuse bytes that are not UTF-8, such as those of a comment
// in Windows-1252, but a file that declares its encoding needs them.
func readingsOf(path, text string, lang language) []reading {
	texts := []string{strings.ToValidUTF8(text, "?")}
	if lang.takesAnyEncoding {
		texts = slices.Compact([]string{text, texts[0]})
	}
	var readings []reading
	for _, whole := range texts {
		if cut := blankPluginBlocks(whole); cut != whole {
			readings = append(readings, reading{path: path, text: cut, wasCut: true})
		}
		readings = append(readings, reading{path: path, text: whole})
	}
	return readings
}
