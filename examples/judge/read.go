package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf16"
	"unicode/utf8"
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

// asUTF8 drops a byte order mark, and converts the text if the mark is UTF-16's.
func asUTF8(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	skip := func(mark string) bool {
		if start, _ := in.Peek(len(mark)); string(start) != mark {
			return false
		}
		in.Discard(len(mark))
		return true
	}
	switch {
	case skip("\xff\xfe"):
		return bufio.NewReader(utf16Reader{in, binary.LittleEndian})
	case skip("\xfe\xff"):
		return bufio.NewReader(utf16Reader{in, binary.BigEndian})
	}
	skip("\ufeff")
	return in
}

var errHalfCharacter = errors.New("half a UTF-16 character")

// A utf16Reader reads UTF-16 as UTF-8, into buffers with room for a character.
type utf16Reader struct {
	in    *bufio.Reader
	order binary.ByteOrder
}

// Read converts what has arrived, and waits only if nothing has.
func (u utf16Reader) Read(p []byte) (n int, err error) {
	for n+utf8.UTFMax <= len(p) && (n == 0 || u.in.Buffered() > 0) {
		next, err := u.in.Peek(2)
		if len(next) == 2 && utf16.IsSurrogate(rune(u.order.Uint16(next))) {
			next, err = u.in.Peek(4)
		}
		if err == io.EOF && len(next) > 0 {
			return n, errHalfCharacter
		} else if err != nil {
			return n, err
		}
		char := rune(u.order.Uint16(next))
		if len(next) == 4 {
			if char = utf16.DecodeRune(char, rune(u.order.Uint16(next[2:]))); char == utf8.RuneError {
				return n, errHalfCharacter
			}
		}
		n += utf8.EncodeRune(p[n:], char)
		u.in.Discard(len(next))
	}
	return n, nil
}
