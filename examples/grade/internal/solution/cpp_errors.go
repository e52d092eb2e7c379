package solution

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// linkerError is a pattern for what GNU's linker says of a name that has no definition, or two.
const linkerError = `undefined reference to .*|multiple definition of [^;\n]*`

var (
	cppOwnError = regexp.MustCompile(`(?m)^` + ownPlace + `:(\d+:)? (fatal )?error: (?P<text>.*)`)
	cppAnyError = regexp.MustCompile(`(?m)^\S.*?: (fatal )?error: (?P<text>.*)`)

	// A truncated relocation is what GNU's linker makes of global arrays that are too large.
	linkerOwnError = regexp.MustCompile(ownPlace + `:\S* (?P<text>` + linkerError + `)`)
	linkerAnyError = regexp.MustCompile(`: (?P<text>` + linkerError + `|relocation truncated to fit: .*)`)

	// The lines that lead to an error elsewhere: a use or a declaration, and an #include.
	cppOwnNote    = regexp.MustCompile(`(?m)^` + ownPlace + `:`)
	cppOwnInclude = regexp.MustCompile(`from ` + ownPlace)
)

// missedName matches GNU's, lld's and a Mac's words for a name that has no definition.
var missedName = regexp.MustCompile(`(?m)^(\S.*: undefined (reference to|symbol:)|Undefined symbols)`)

func linkerMissedName(fault *Fault) bool {
	return !fault.wasStopped() && missedName.MatchString(quotedLine.ReplaceAllString(fault.Message, ""))
}

func firstCppError(marked string) mistake {
	first := findCppError(marked)
	first.text = withoutDriversNames(first.text)
	return first
}

// findCppError prefers an error at one of the author's lines. Failing that, it takes one in a
// library or the driver, with the author's line that the compiler says has led to it.
func findCppError(marked string) mistake {
	for _, pattern := range []*regexp.Regexp{cppOwnError, linkerOwnError, linkerAnyError} {
		if m := firstMatch(pattern, marked); m.text != "" {
			return m
		}
	}
	m := cmp.Or(firstMatch(cppOwnNote, marked), firstMatch(cppOwnInclude, marked))
	if m.line == 0 {
		return mistake{}
	}
	m.text = firstMatch(cppAnyError, marked).text
	return m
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
