package solution

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// maxFileSize is 40 times the size of the largest contest file known.
const maxFileSize = 8 << 20

// ByteOrderMark is what some editors put at the start of a file in UTF-8.
const ByteOrderMark = "\ufeff"

var errUTF16 = errors.New("its encoding is UTF-16; save it as UTF-8")

// A file is a solution's source code, made ready for its compiler.
type file struct {
	path   string
	text   string // valid UTF-8
	wasCut bool   // whether text lacks an editor plugin's block
}

// readFile reads source code. It takes out what some compilers refuse: a byte order
// mark, bytes that are not UTF-8, such as those of a comment in Windows-1252, and
// the blocks that an editor plugin would cut.
func readFile(path string) (file, error) {
	// Look before opening: to open a named pipe is to wait for its writer.
	info, err := os.Stat(path)
	if err != nil {
		return file{}, fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() {
		return file{}, fmt.Errorf("cannot read %q: it is not a regular file", path)
	}
	if info.Size() > maxFileSize {
		return file{}, fmt.Errorf("cannot read %q: it has %d bytes, and the limit is 8 MiB", path, info.Size())
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return file{}, fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
	}

	const littleEndianMark, bigEndianMark = "\xff\xfe", "\xfe\xff"
	text := string(data)
	if strings.HasPrefix(text, littleEndianMark) || strings.HasPrefix(text, bigEndianMark) {
		return file{}, errUTF16
	}
	text = strings.TrimPrefix(text, ByteOrderMark)
	text = strings.ToValidUTF8(text, "?")
	submitted := blankPluginBlocks(text)
	return file{path: path, text: submitted, wasCut: submitted != text}, nil
}
