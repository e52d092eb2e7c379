package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A source is a case file that knows its place, so that an error can name the line.
// Its bytes are first read, which holds them, and later passed, which counts them.
type source struct {
	in           io.Reader    // what is not yet read, as UTF-8
	held         bytes.Buffer // read, but not yet passed
	line, column int          // where held starts
	lastLine     int          // the last line passed that is not blank
	previous     rune         // the last character passed
}

func newSource(r io.Reader) *source {
	return &source{in: transform.NewReader(r, unicode.BOMOverride(transform.Nop)), line: 1, column: 1}
}

// ahead reads what comes next, without passing it: what is held, and then the rest,
// which it holds too. That may move the held bytes, but only once the MultiReader is
// done with them.
func (s *source) ahead() io.Reader {
	return io.MultiReader(bytes.NewReader(s.held.Bytes()), io.TeeReader(s.in, &s.held))
}

// holdMore reads once, and holds what it gets.
func (s *source) holdMore() error {
	const blockSize = 512
	block := make([]byte, blockSize)
	n, err := s.in.Read(block)
	s.held.Write(block[:n])
	if n > 0 {
		return nil // an error comes again with the next read
	}
	return err
}

// pass moves on by n held bytes. A line ends in LF, CRLF or CR. A column is a
// character, or a byte that is not UTF-8.
func (s *source) pass(n int) {
	text := s.held.Next(n)
	for len(text) > 0 {
		char, size := utf8.DecodeRune(text)
		text = text[size:]
		endsLine := char == '\r' || char == '\n' && s.previous != '\r'
		if endsLine {
			s.line++
			s.column = 1
		} else if char != '\n' {
			s.column++
		}
		if char > ' ' {
			s.lastLine = s.line
		}
		s.previous = char
	}
}

// skipBlanks passes blank space until it holds something else, or can read no more.
func (s *source) skipBlanks() error {
	for {
		rest := bytes.TrimLeft(s.held.Bytes(), " \t\r\n")
		s.pass(s.held.Len() - len(rest))
		if len(rest) > 0 {
			return nil
		}
		if err := s.holdMore(); err != nil {
			return err
		}
	}
}

// skip passes blank space and then char, and reports whether char was there.
func (s *source) skip(char byte) bool {
	err := s.skipBlanks()
	if err != nil || s.held.Bytes()[0] != char {
		return false
	}
	s.pass(1)
	return true
}

// unexpected returns the error for JSON that breaks at the next character.
func (s *source) unexpected() error {
	char, size, err := bufio.NewReader(s.ahead()).ReadRune()
	if err == io.EOF {
		return fmt.Errorf("broken JSON: line %d: unexpected end of file", s.lastLine)
	}
	if err != nil {
		return err
	}
	found := fmt.Sprintf("%q", char)
	if size > 1 {
		found += fmt.Sprintf(" (%U)", char)
	} else if char == utf8.RuneError {
		found = fmt.Sprintf("byte %#x, which is not UTF-8", s.held.Bytes()[0])
	}
	return fmt.Errorf("broken JSON: line %d, column %d: unexpected %s", s.line, s.column, found)
}
