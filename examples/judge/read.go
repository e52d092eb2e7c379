package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

const maxCaseBytes = 64 << 20

// readCases calls each with the number and the text of every case in r, or in
// the named file if r is nil. It holds one case at a time.
func readCases(file string, r io.Reader, each func(n int, text json.RawMessage) error) error {
	if r == nil {
		f, err := os.Open(file)
		if err != nil {
			return errors.Unwrap(err) // without the name, which the caller quotes
		}
		defer f.Close()
		r = f
	}
	const allowance = 2*maxCaseBytes + 1<<20 // for a case in UTF-16, and blank lines
	input := &io.LimitedReader{R: r, N: allowance}
	dec := json.NewDecoder(patientReader{asUTF8(input)})
	first := []byte{0}
	if dec.More() { // skips blank space
		dec.Buffered().Read(first)
	}
	inArray := first[0] == '['
	if inArray {
		dec.Token()
	}
	for n := 1; ; n++ {
		var text json.RawMessage
		var err error
		if inArray && !dec.More() {
			err = endArray(dec)
		} else if err = dec.Decode(&text); inArray && err == io.EOF {
			err = io.ErrUnexpectedEOF
		}
		var unreadable *os.PathError
		switch {
		case len(text) > maxCaseBytes || err != nil && input.N == 0:
			return fmt.Errorf("case %d: larger than 64 MiB", n)
		case err == io.EOF && n == 1:
			return errors.New("no case in the file")
		case err == io.EOF:
			return nil
		case errors.As(err, &unreadable):
			return unreadable.Err
		case err != nil:
			return fmt.Errorf("case %d: broken JSON: %w", n, err)
		}
		if err := each(n, text); err != nil {
			return err
		}
		input.N = allowance
	}
}

// endArray reads the closing bracket, and returns io.EOF if nothing follows it.
func endArray(dec *json.Decoder) error {
	if _, err := dec.Token(); err == io.EOF {
		return io.ErrUnexpectedEOF
	} else if err != nil {
		return err
	}
	if _, err := dec.Token(); err != nil {
		return err
	}
	return errors.New("more follows the array")
}

// A patientReader reads on while it has met only blank space. A json.Decoder
// scans such space afresh after each read, which from a pipe takes quadratic time.
type patientReader struct{ in io.Reader }

func (r patientReader) Read(p []byte) (n int, err error) {
	for size := 0; err == nil && n < len(p) && len(bytes.TrimSpace(p[n-size:n])) == 0; n += size {
		size, err = r.in.Read(p[n:])
	}
	return n, err
}
