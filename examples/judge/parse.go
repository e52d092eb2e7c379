package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// fields holds the values of a case by key, still as JSON. Decoding into a
// struct would guess: it reads null as 0, and lets a repeated key replace the first.
// readCases has checked the syntax, so the decoders in this file cannot fail.
type fields map[string]json.RawMessage

var keys = []string{"name", "screenLayout", "timeUnits", "state", "player", "answer"}

// parseFields returns the good fields even with an error, so that the case keeps its name.
func parseFields(text json.RawMessage) (f fields, err error) {
	if text[0] != '{' {
		return nil, mismatch("the case", text, "an object")
	} else if !utf8.Valid(text) {
		return nil, errors.New("the case is not UTF-8; save the file as UTF-8")
	}
	f = fields{}
	dec := json.NewDecoder(bytes.NewReader(text))
	for dec.Token(); dec.More(); {
		var value json.RawMessage
		key, _ := dec.Token()
		dec.Decode(&value)
		switch i := slices.IndexFunc(keys, func(k string) bool { return strings.EqualFold(k, key.(string)) }); {
		case i < 0:
			err = cmp.Or(err, fmt.Errorf("unknown key %.40q; the keys are %s", key, strings.Join(keys, ", ")))
		case f[keys[i]] != nil:
			err = cmp.Or(err, fmt.Errorf("repeated key %q", key))
		default:
			f[keys[i]] = value
		}
	}
	return f, err
}

// parseList parses each item of an array. Like the other parsers, it takes a
// name to start its errors with, and a value that is nil if the key is missing.
func parseList[T int | string](name string, value json.RawMessage, parse func(string, json.RawMessage) (T, error)) ([]T, error) {
	if value == nil || value[0] != '[' {
		return nil, mismatch(name, value, "an array")
	}
	var list []T
	var text json.RawMessage
	dec := json.NewDecoder(bytes.NewReader(value))
	for dec.Token(); dec.More(); {
		dec.Decode(&text)
		item, err := parse("", text)
		if err != nil {
			return nil, fmt.Errorf("%s[%d]%w", name, len(list), err)
		}
		list = append(list, item)
	}
	return list, nil
}

func parseString(name string, value json.RawMessage) (s string, err error) {
	if json.Unmarshal(value, &s) != nil || value[0] != '"' {
		return "", mismatch(name, value, "a string")
	}
	return s, nil
}

// parseInt reads plain digits exactly. It takes 24.0 and 1e9 too, but only
// below 2^53: from there on, the writer's float may already have lost digits.
func parseInt(name string, value json.RawMessage) (int, error) {
	text := string(value)
	if strings.ContainsAny(text, ".eE") && strings.ContainsAny(text[:1], "-0123456789") {
		f, _ := strconv.ParseFloat(text, 64) // infinite if it fails
		if math.Abs(f) >= 1<<53 {
			return 0, fmt.Errorf("%s is %.40s, out of range: from 2^53 on, write plain digits", name, value)
		}
		// Compare the digits, as a tiny fraction does not survive in f.
		whole := strconv.FormatInt(int64(f), 10)
		digits, _, _ := strings.Cut(strings.Replace(strings.ToLower(text), ".", "", 1), "e")
		if strings.Trim(whole, "-0") == strings.Trim(digits, "-0") {
			text = whole
		}
	}
	n, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%s is %.40s, out of range", name, value)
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
	return fmt.Errorf("%s has the wrong type: it is %.40s, want %s", name, cmp.Or(kind, string(value)), want)
}
