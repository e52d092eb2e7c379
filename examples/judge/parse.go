package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The parsers here take one value whose syntax is good. Their errors say what is
// wrong with it, as in "is 1e99, out of range", and the caller says which value it is.

func parseArray(value json.RawMessage) (json.RawMessage, error) {
	if value[0] != '[' {
		return nil, wrongType(value, "an array")
	}
	return value, nil
}

func parseString(value json.RawMessage) (string, error) {
	const shownLength = 80
	if value[0] != '"' {
		return "", wrongType(value, "a string")
	}
	if !utf8.Valid(value) { // Unmarshal would replace the bad bytes in silence
		return "", fmt.Errorf("is not UTF-8: it is %.*q", shownLength, value[1:len(value)-1])
	}
	var s string
	err := json.Unmarshal(value, &s)
	return s, err
}

// parseInt reads any whole number exactly, spelled 24.0 or 1e9 too.
func parseInt(value json.RawMessage) (int, error) {
	text := string(value)
	isNumber := value[0] == '-' || '0' <= value[0] && value[0] <= '9'
	if isNumber && strings.ContainsAny(text, ".eE") {
		digits, err := plainDigits(value)
		if err != nil {
			return 0, err
		}
		text = digits
	}
	n, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("is %s, out of range", abridged(value))
	}
	if err != nil {
		return 0, wrongType(value, "a whole number")
	}
	return n, nil
}

// plainDigits spells a whole number without its fraction and its exponent. It must
// be below 2^53: from there on, the writer's float may already have lost digits.
//
// It only moves the point. A float64 would round, and math/big takes quadratic
// time: seconds for two million digits, and a case can hold thirty times as many.
func plainDigits(number json.RawMessage) (string, error) {
	const (
		exactBits    = 53
		tooManyZeros = 16 // 10^16 is past 2^53
	)
	digits, zeros := splitNumber(string(number))
	magnitude := strings.TrimPrefix(digits, "-")
	if magnitude == "" {
		return "0", nil
	}
	if zeros < 0 {
		return "", wrongType(number, "a whole number")
	}
	padding := strings.Repeat("0", int(min(zeros, tooManyZeros)))
	if _, err := strconv.ParseUint(magnitude+padding, 10, exactBits); err != nil {
		return "", fmt.Errorf("is %s, out of range: from 2^53 on, write plain digits", abridged(number))
	}
	return digits + padding, nil
}

// splitNumber returns a number's sign and digits up to the last that is not 0, and
// the power of ten to multiply those by: "-1.50e3" gives "-15" and 2.
func splitNumber(number string) (digits string, power int64) {
	mantissa, exponent, hasExponent := strings.Cut(strings.ToLower(number), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits = strings.TrimRight(whole+fraction, "0")
	if hasExponent {
		// A huge exponent is clamped to 32 bits, which still outweighs a case's digits.
		power, _ = strconv.ParseInt(exponent, 10, 32)
	}
	return digits, power + int64(len(whole)-len(digits))
}

func wrongType(value json.RawMessage, want string) error {
	kinds := map[byte]string{'"': "a string", '[': "an array", '{': "an object"}
	found, ok := kinds[value[0]]
	if !ok {
		found = abridged(value)
	}
	return fmt.Errorf("has the wrong type: it is %s, want %s", found, want)
}

// abridged leaves out the middle of a long number.
func abridged(number []byte) string {
	const start, gap, end = 20, "...", 17
	if len(number) <= start+len(gap)+end {
		return string(number)
	}
	return string(number[:start]) + gap + string(number[len(number)-end:])
}
