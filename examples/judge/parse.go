package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// fields holds the values of a case by key, still as JSON. Decoding into a
// struct would guess: it reads null as 0, and lets a repeated key replace the first.
type fields map[string]json.RawMessage

var keys = []string{"name", "screenLayout", "timeUnits", "state", "player", "answer"}

// parseFields returns the good fields even with an error, so that the case keeps its name.
func parseFields(text json.RawMessage) (f fields, err error) {
	if text[0] != '{' {
		return nil, mismatch("the case", text, "an object")
	}
	f = fields{}
	for quoted, rest := cutItem(text[1:]); len(quoted) > 0; quoted, rest = cutItem(rest) {
		var value []byte
		value, rest = cutItem(rest)
		key, keyErr := parseString("a key", quoted)
		switch i := slices.IndexFunc(keys, func(k string) bool { return strings.EqualFold(k, key) }); {
		case i >= 0 && f[keys[i]] == nil:
			f[keys[i]] = value
		case err != nil: // the first fault stands
		case i >= 0:
			err = fmt.Errorf("repeated key %q", key)
		default:
			err = cmp.Or(keyErr, fmt.Errorf("unknown key %.40q; the keys are %s", key, strings.Join(keys, ", ")))
		}
	}
	return f, err
}

// cutItem cuts the next key or value from inside an array or object whose syntax
// is known to be good. A json.Decoder would copy it, and take several times as long.
func cutItem(text []byte) (item, rest []byte) {
	for i, depth, quoted := 0, 0, false; i < len(text); i++ {
		switch char := text[i]; {
		case char == '\\':
			i++
		case char == '"':
			quoted = !quoted
		case quoted:
		case char == '[' || char == '{':
			depth++
		case depth > 0 && (char == ']' || char == '}'):
			depth--
		case depth == 0 && (char == ',' || char == ':' || i == len(text)-1):
			return bytes.TrimSpace(text[:i]), text[i+1:]
		}
	}
	return nil, nil
}

// parseList parses each item of an array. Like the other parsers, it takes a
// name to start its errors with, and a value that is nil if the key is missing.
func parseList[T int | string](name string, value json.RawMessage, parse func(string, json.RawMessage) (T, error)) ([]T, error) {
	if value == nil || value[0] != '[' {
		return nil, mismatch(name, value, "an array")
	}
	list := make([]T, 0, min(bytes.Count(value, []byte(","))+1, len(value)/2))
	for text, rest := cutItem(value[1:]); len(text) > 0; text, rest = cutItem(rest) {
		item, err := parse("", text)
		if err != nil {
			return nil, fmt.Errorf("%s[%d]%w", name, len(list), err)
		}
		list = append(list, item)
	}
	return list, nil
}

func parseString(name string, value json.RawMessage) (s string, err error) {
	if !utf8.Valid(value) && value[0] == '"' { // Unmarshal would replace the bad bytes in silence
		return "", fmt.Errorf("%s is not UTF-8: it is %.80q", name, value[1:len(value)-1])
	} else if value[0] != '"' || json.Unmarshal(value, &s) != nil {
		return "", mismatch(name, value, "a string")
	}
	return s, nil
}

// parseInt reads any whole number exactly. It takes 24.0 and 1e9 too, but only
// below 2^53: from there on, the writer's float may already have lost digits.
func parseInt(name string, value json.RawMessage) (int, error) {
	text := string(value)
	if strings.ContainsAny(text, ".eE") && strings.ContainsAny(text[:1], "-0123456789") {
		// Spell the number out as digits and then zeros, which a float64 would round.
		mantissa, exponent, _ := strings.Cut(strings.ToLower(text), "e")
		whole, fraction, _ := strings.Cut(mantissa, ".")
		digits := strings.TrimRight(whole+fraction, "0")
		zeros, _ := strconv.ParseInt(cmp.Or(exponent, "0"), 10, 32) // clamped if huge
		if zeros += int64(len(whole) - len(digits)); digits == "" || digits == "-" {
			return 0, nil
		} else if zeros < 0 {
			return 0, mismatch(name, value, "a whole number")
		}
		text = digits + strings.Repeat("0", int(min(zeros, 20)))
		if _, err := strconv.ParseUint(strings.TrimPrefix(text, "-"), 10, 53); err != nil {
			return 0, fmt.Errorf("%s is %s, out of range: from 2^53 on, write plain digits", name, abridged(value))
		}
	}
	n, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%s is %s, out of range", name, abridged(value))
	} else if err != nil {
		return 0, mismatch(name, value, "a whole number")
	}
	return n, nil
}

// mismatch reports a value that is missing or of the wrong type.
func mismatch(name string, value json.RawMessage, want string) error {
	if value == nil {
		return fmt.Errorf("missing key %q", name)
	}
	kind := map[byte]string{'"': "a string", '[': "an array", '{': "an object"}[value[0]]
	return fmt.Errorf("%s has the wrong type: it is %s, want %s", name, cmp.Or(kind, abridged(value)), want)
}

// abridged leaves out the middle of a long number.
func abridged(number []byte) string {
	if len(number) > 40 {
		return fmt.Sprintf("%s...%s", number[:20], number[len(number)-17:])
	}
	return string(number)
}
