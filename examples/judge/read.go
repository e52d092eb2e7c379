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

// readCases calls each with the number and the text of every case in r. It holds
// one case at a time.
func readCases(r io.Reader, each func(n int, text json.RawMessage) error) error {
	s := newSource(r)
	inArray := s.skip('[')
	for n := 1; ; n++ {
		text, err := nextCase(s, inArray, n == 1)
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

// nextCase returns the text of a case, or io.EOF at the file's proper end.
func nextCase(s *source, inArray, first bool) (json.RawMessage, error) {
	if inArray {
		if err := passSeparator(s, first); err != nil {
			return nil, err
		}
	}
	err := s.skipBlanks()
	if err == io.EOF && !inArray {
		return nil, io.EOF
	}
	return decodeCase(s)
}

// passSeparator passes what stands before a case in an array. If the array ends
// instead, the file must end too, and the error is io.EOF.
func passSeparator(s *source, first bool) error {
	closed := s.skip(']')
	if closed {
		err := s.skipBlanks()
		if err == io.EOF {
			return io.EOF
		}
		return s.unexpected()
	}
	if first {
		return nil
	}
	hasComma := s.skip(',')
	if !hasComma {
		return s.unexpected()
	}
	return nil
}

// decodeCase passes one JSON value, and returns it. Each has a json.Decoder of its
// own, so that an error's offset is from a known place.
func decodeCase(s *source) (json.RawMessage, error) {
	input := &io.LimitedReader{R: s.ahead(), N: maxCaseBytes + 1}
	var text json.RawMessage
	err := json.NewDecoder(input).Decode(&text)

	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		s.pass(goodLength(s.held.Bytes(), syntax))
		return nil, s.unexpected()
	}
	if len(text) > maxCaseBytes || err != nil && input.N == 0 {
		return nil, errors.New("larger than 64 MiB")
	}
	if err != nil { // the file ended, or cannot be read
		s.pass(s.held.Len())
		return nil, s.unexpected()
	}
	s.pass(len(text))
	return text, nil
}

// goodLength returns how many bytes of text come before its syntax error.
func goodLength(text []byte, err *json.SyntaxError) int {
	// Up to Go 1.26, the offset is just past the first bad byte. From Go 1.27 it can
	// be past a whole bad character or escape, so back up until no error is left.
	n := max(int(err.Offset)-1, 0)
	for n > 0 && hasSyntaxError(text[:n]) {
		n--
	}
	return n
}

// hasSyntaxError reports whether text is broken, rather than whole or only cut short.
func hasSyntaxError(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	var syntax *json.SyntaxError
	return errors.As(err, &syntax)
}
