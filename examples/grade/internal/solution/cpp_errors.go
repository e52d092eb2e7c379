package solution

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	cppOwnError = regexp.MustCompile(`(?m)^` + copyMark + `:(?P<line>\d+):(\d+:)? (fatal )?error: (?P<text>.*)`)
	cppAnyError = regexp.MustCompile(`(?m)^\S.*?: (fatal )?error: (?P<text>.*)`)

	// A truncated relocation is what GNU's linker makes of global arrays that are too large.
	linkerOwnError = regexp.MustCompile(copyMark + `:(?P<line>\d+):\S* (?P<text>undefined reference to .*)`)
	linkerAnyError = regexp.MustCompile(`: (?P<text>(undefined reference to|relocation truncated to fit:) .*)`)

	// The lines that lead to an error elsewhere: a use or a declaration, and an #include.
	cppOwnNote    = regexp.MustCompile(`(?m)^` + copyMark + `:(?P<line>\d+):`)
	cppOwnInclude = regexp.MustCompile(`from ` + copyMark + `:(?P<line>\d+)`)
)

func firstCppError(marked string) mistake {
	first := findCppError(marked)
	first.text = withoutDriversNames(first.text)
	return first
}

// findCppError prefers an error at one of the file's lines. Failing that, it takes one in a
// header or the driver, with the line of the file that the compiler says has led to it.
func findCppError(marked string) mistake {
	for _, pattern := range []*regexp.Regexp{cppOwnError, linkerOwnError, linkerAnyError} {
		if m := firstMatch(pattern, marked); m.text != "" {
			return m
		}
	}
	line := cmp.Or(firstMatch(cppOwnNote, marked).line, firstMatch(cppOwnInclude, marked).line)
	if line == 0 {
		return mistake{}
	}
	return mistake{text: firstMatch(cppAnyError, marked).text, line: line}
}

// driversAlias matches a type that is spelled with a driver's name, as in 'centicol_int'
// {aka 'int'}. Its group is the other spelling.
var driversAlias = regexp.MustCompile(`['‘][^'‘’]*\bcenticol_[^'‘’]*['’] [{(]aka (['‘][^'‘’]*['’])[})]`)

// withoutDriversNames rewrites an error for an author, who has never seen the driver.
// Less its prefix, each of a driver's names says what it is: int, state or object.
func withoutDriversNames(text string) string {
	names := slices.Concat(cppDriverWords(Centipede), cppDriverWords(LineCol))
	return cppWord.ReplaceAllStringFunc(driversAlias.ReplaceAllString(text, "$1"), func(word string) string {
		if !slices.Contains(names, word) {
			return word
		}
		return strings.TrimPrefix(word, "centicol_")
	})
}
