package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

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
