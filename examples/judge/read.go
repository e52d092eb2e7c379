package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	s := &source{line: 1, column: 1}
	s.in = io.TeeReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), &s.held)
	inArray := s.skip('[')
	for n := 1; ; n++ {
		text, err := s.nextCase(inArray, n == 1)
		var unreadable *os.PathError
		switch {
		case err == io.EOF && n == 1:
			return errors.New("no case in the file")
		case err == io.EOF:
			return nil
		case errors.As(err, &unreadable):
			return unreadable.Err
		case err != nil:
			return fmt.Errorf("case %d: %w", n, err)
		}
		if err := each(n, text); err != nil {
			return err
		}
	}
}

// A source is a case file that knows its place, so that an error can name the line.
type source struct {
	in           io.Reader    // the rest of the file, as UTF-8; reading it adds to held
	held         bytes.Buffer // read, but not yet passed
	line, column int          // where held starts
	lastLine     int          // the last line passed that is not blank
	previous     byte         // the last byte passed
}

// nextCase returns the text of a case, or io.EOF at the file's proper end. Each
// case has a json.Decoder of its own, so that an error's offset is from a known place.
func (s *source) nextCase(inArray, first bool) (text json.RawMessage, err error) {
	closed := inArray && s.skip(']')
	caseIsDue := !inArray || !closed && (first || s.skip(','))
	if s.skipBlanks() == io.EOF && (closed || !inArray) {
		return nil, io.EOF
	} else if !caseIsDue {
		return nil, s.unexpected()
	}
	input := &io.LimitedReader{R: s.ahead(), N: maxCaseBytes + 1}
	var syntax *json.SyntaxError
	switch err := json.NewDecoder(input).Decode(&text); {
	case errors.As(err, &syntax):
		// The offset may be a few bytes past the fault, so back up until none is left.
		good := max(int(syntax.Offset)-1, 0)
		for good > 0 && errors.As(json.NewDecoder(bytes.NewReader(s.held.Bytes()[:good])).Decode(&text), &syntax) {
			good--
		}
		s.pass(good)
		return nil, s.unexpected()
	case len(text) > maxCaseBytes || err != nil && input.N == 0:
		return nil, errors.New("larger than 64 MiB")
	case err != nil: // the file ended, or cannot be read
		s.pass(s.held.Len())
		return nil, s.unexpected()
	}
	s.pass(len(text))
	return text, nil
}

// ahead reads what comes next, without passing it.
func (s *source) ahead() io.Reader { return io.MultiReader(bytes.NewReader(s.held.Bytes()), s.in) }

// pass moves on by n held bytes. A line ends in LF, CRLF or CR.
func (s *source) pass(n int) {
	for _, b := range s.held.Next(n) {
		if b == '\r' || b == '\n' && s.previous != '\r' {
			s.line, s.column = s.line+1, 1
		} else if b != '\n' && utf8.RuneStart(b) {
			s.column++
		}
		if s.previous = b; b > ' ' {
			s.lastLine = s.line
		}
	}
}

// skipBlanks passes blank space until it holds something else, or can read no more.
func (s *source) skipBlanks() (err error) {
	for ; ; _, err = s.in.Read(make([]byte, 512)) {
		if s.pass(s.held.Len() - len(bytes.TrimLeft(s.held.Bytes(), " \t\r\n"))); s.held.Len() > 0 {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// skip passes blank space and then char, and reports whether char was there.
func (s *source) skip(char byte) bool {
	found := s.skipBlanks() == nil && s.held.Bytes()[0] == char
	if found {
		s.pass(1)
	}
	return found
}

// unexpected returns the error for JSON that breaks at the next character.
func (s *source) unexpected() error {
	char, size, err := bufio.NewReader(s.ahead()).ReadRune()
	found := fmt.Sprintf("%q", char)
	switch {
	case err == io.EOF:
		return fmt.Errorf("broken JSON: line %d: unexpected end of file", s.lastLine)
	case err != nil:
		return err
	case size > 1:
		found += fmt.Sprintf(" (%U)", char)
	case char == utf8.RuneError:
		found = fmt.Sprintf("byte %#x, which is not UTF-8", s.held.Bytes()[0])
	}
	return fmt.Errorf("broken JSON: line %d, column %d: unexpected %s", s.line, s.column, found)
}
