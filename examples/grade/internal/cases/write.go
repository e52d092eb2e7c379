package cases

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Write saves the tests as the pairs of an ICPC problem package. If one of
// the files exists or cannot be written, it removes those that it has made.
func Write(dir string, tests []Test) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the directory %q: %w", dir, errors.Unwrap(err))
	}
	type file struct{ path, text string }
	var files []file
	for i, t := range tests {
		stem := filepath.Join(dir, fmt.Sprintf("%03d", i+1))
		files = append(files, file{stem + ".in", t.Input}, file{stem + ".ans", asText(t.Answer...)})
	}
	for i, f := range files {
		if err := writeNewFile(f.path, f.text); err != nil {
			for _, made := range files[:i] {
				os.Remove(made.path)
			}
			return fmt.Errorf("cannot write %q: %w; no tests were saved", f.path, errors.Unwrap(err))
		}
	}
	return nil
}

// writeNewFile writes a file that does not exist yet: all of it, or none.
func writeNewFile(path, text string) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	closeErr := f.Close()
	if err == nil {
		err = closeErr
	}
	if err != nil {
		os.Remove(path)
	}
	return err
}
