package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// fields holds the values of a case by key, still as JSON. Decoding into a
// struct would guess: it reads null as 0, and lets a repeated key replace the first.
type fields map[string]json.RawMessage

var keys = []string{"name", "screenLayout", "timeUnits", "state", "player", "answer"}

// shownKeyLength is how many characters of an unknown key an error repeats.
const shownKeyLength = 40

// parseFields returns the error for the first bad key, if any. It returns the good
// fields even then, so that the case keeps its name.
func parseFields(text json.RawMessage) (fields, error) {
	if text[0] != '{' {
		return nil, fmt.Errorf("the case %w", wrongType(text, "an object"))
	}
	f := fields{}
	var firstErr error
	rest := text[1:]
	for {
		key, afterKey := cutItem(rest)
		if len(key) == 0 {
			return f, firstErr
		}
		value, afterValue := cutItem(afterKey)
		err := f.add(key, value)
		if firstErr == nil {
			firstErr = err
		}
		rest = afterValue
	}
}

// add stores a value under its key, whatever the key's letter case.
func (f fields) add(quotedKey, value json.RawMessage) error {
	key, err := parseString(quotedKey)
	if err != nil {
		return fmt.Errorf("a key %w", err)
	}
	for _, known := range keys {
		if !strings.EqualFold(key, known) {
			continue
		}
		if f.has(known) {
			return fmt.Errorf("repeated key %q", key)
		}
		f[known] = value
		return nil
	}
	return fmt.Errorf("unknown key %.*q; the keys are %s", shownKeyLength, key, strings.Join(keys, ", "))
}

func (f fields) has(key string) bool { return f[key] != nil }

// name returns the case's name, or "" if it has none.
func (f fields) name() (string, error) {
	if !f.has("name") || string(f["name"]) == "null" {
		return "", nil
	}
	return field(f, "name", parseString)
}

// field parses the value of a key.
func field[T int | string | json.RawMessage](f fields, key string, parse func(json.RawMessage) (T, error)) (T, error) {
	var zero T
	if !f.has(key) {
		return zero, fmt.Errorf("missing key %q", key)
	}
	value, err := parse(f[key])
	if err != nil {
		return zero, fmt.Errorf("%s %w", key, err)
	}
	return value, nil
}

// listField parses each item of the array that is the value of a key.
func listField[T int | string](f fields, key string, parse func(json.RawMessage) (T, error)) ([]T, error) {
	array, err := field(f, key, parseArray)
	if err != nil {
		return nil, err
	}
	// Commas may be inside strings too, but an item takes two bytes at least.
	mostItems := min(bytes.Count(array, []byte(","))+1, len(array)/2)
	list := make([]T, 0, mostItems)
	text, rest := cutItem(array[1:])
	for len(text) > 0 {
		item, err := parse(text)
		if err != nil {
			return nil, fmt.Errorf("%s[%d] %w", key, len(list), err)
		}
		list = append(list, item)
		text, rest = cutItem(rest)
	}
	return list, nil
}

// cutItem cuts the next key or value from inside an array or object whose syntax is
// known to be good, and whose closing bracket ends the text. With a json.Decoder
// instead, a long state took five times the time and the memory.
func cutItem(text []byte) (item, rest []byte) {
	depth := 0
	for i := 0; i < len(text); i++ {
		char := text[i]
		isEnd := char == ',' || char == ':' || i == len(text)-1
		if isEnd && depth == 0 {
			return bytes.TrimSpace(text[:i]), text[i+1:]
		}
		switch char {
		case '"':
			i = closingQuote(text, i)
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
	}
	return nil, nil
}

// closingQuote returns the index of the quotation mark that ends the string at start.
func closingQuote(text []byte, start int) int {
	i := start + 1
	for text[i] != '"' {
		if text[i] == '\\' {
			i++
		}
		i++
	}
	return i
}
