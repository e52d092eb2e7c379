package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// writeTests saves the tests as the pairs of an ICPC problem package. If it
// cannot make every file anew, it takes back those that it has made.
func writeTests(stdout io.Writer, dir string, tests []test) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the directory %q: %w", dir, errors.Unwrap(err))
	}
	var made []string
	create := func(name, text string) error {
		path := filepath.Join(dir, name)
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			made = append(made, path)
			_, err = f.WriteString(text)
			err = cmp.Or(err, f.Close())
		}
		if err != nil {
			return fmt.Errorf("cannot write %q: %w; no tests were saved", path, errors.Unwrap(err))
		}
		return nil
	}
	for i, t := range tests {
		name := fmt.Sprintf("%03d", i+1)
		if err := cmp.Or(create(name+".in", t.input), create(name+".ans", asText(t.answer...))); err != nil {
			for _, path := range made {
				os.Remove(path)
			}
			return err
		}
	}
	_, err := fmt.Fprintf(stdout, "Wrote %d tests to %q.\n", len(tests), dir)
	return err
}
