package solution

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// maxFileSize is 40 times the size of the largest contest file known.
const maxFileSize = 8 << 20

// ByteOrderMark is what some editors put at the start of a file in UTF-8.
const ByteOrderMark = "\ufeff"

var errUTF16 = errors.New("its encoding is UTF-16; save it as UTF-8")

// A file is one reading of a solution's source code.
type file struct {
	path   string
	text   string
	wasCut bool // whether text lacks an editor plugin's block
}

// line returns the line with that number, if there is one.
func (f file) line(number int) (text string, ok bool) {
	lines := strings.Split(f.text, "\n")
	if number < 1 || number > len(lines) {
		return "", false
	}
	return lines[number-1], true
}

// readingsOf returns each different text that a file's author may have meant. Most
// files have one.
//
// Some files build only without the blocks that an editor plugin would cut, and some
// need them. Some compilers refuse bytes that are not UTF-8, such as those of a comment
// in Windows-1252, but a file that declares its encoding needs them.
func readingsOf(path, text string, lang language) []file {
	texts := []string{strings.ToValidUTF8(text, "?")}
	if lang.takesAnyEncoding {
		texts = slices.Compact([]string{text, texts[0]})
	}
	var readings []file
	for _, whole := range texts {
		if cut := blankPluginBlocks(whole); cut != whole {
			readings = append(readings, file{path: path, text: cut, wasCut: true})
		}
		readings = append(readings, file{path: path, text: whole})
	}
	return readings
}

// readFile reads source code, less a byte order mark, which some compilers refuse.
func readFile(path string) (string, error) {
	// Look before opening: to open a named pipe is to wait for its writer.
	info, err := os.Stat(path)
	if err != nil {
		return "", fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("cannot read %q: it is not a regular file", path)
	}
	if info.Size() > maxFileSize {
		return "", fmt.Errorf("cannot read %q: it has %d bytes, and the limit is 8 MiB", path, info.Size())
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}

	const littleEndianMark, bigEndianMark = "\xff\xfe", "\xfe\xff"
	text := string(data)
	if strings.HasPrefix(text, littleEndianMark) || strings.HasPrefix(text, bigEndianMark) {
		return "", errUTF16
	}
	return strings.TrimPrefix(text, ByteOrderMark), nil
}
