package solution

import (
	"regexp"
	"slices"
	"strings"
)

// javaError matches an error in the file or a helper. Under the line that it quotes and a
// caret, javac may name a symbol that it cannot find.
var javaError = regexp.MustCompile(`(?m)^` + ownPlace + `: error: (?P<text>.*)(?:\n.*\n.*\n +symbol: +(?P<symbol>.*))?`)

func javaErrors(marked string) []mistake {
	var found []mistake
	for _, match := range javaError.FindAllStringSubmatch(marked, -1) {
		m := mistakeOf(javaError, match)
		if symbol := strings.TrimSpace(match[javaError.SubexpIndex("symbol")]); symbol != "" {
			m.text += ": " + symbol
		}
		found = append(found, m)
	}
	return found
}

func firstJavaError(marked string) mistake {
	found := javaErrors(marked)
	if len(found) == 0 {
		return mistake{}
	}
	return found[0]
}

// javaFlowError matches the errors that javac looks for only once each name and type is right.
var javaFlowError = regexp.MustCompile(`^(missing return statement|unreachable statement|unreported exception |variable \S+ might )`)

// prefersClassPath reports whether to show the errors with the teacher's class path. Without
// it, a right import can be blamed, and with it, a right use of a class that it hides. So
// they are shown unless the first error without it is the author's in any case. If both
// start with the same error, they are shown if the class path cures a later one.
func prefersClassPath(with, without *Fault) bool {
	remaining := javaErrors(with.marked)
	isCured := func(m mistake) bool { return !slices.Contains(remaining, m) }
	if with.mistake == without.mistake {
		return slices.ContainsFunc(javaErrors(without.marked), isCured)
	}
	if javaFlowError.MatchString(without.mistake.text) {
		return false
	}
	return isCured(without.mistake)
}

// unreadableClass returns the cause for a compiled class that is damaged, or that a newer JDK has built.
func (p *Program) unreadableClass() string {
	const cause = "this JDK cannot read a class on CLASSPATH"
	if p.HasFolder() {
		return cause + " or in the file's folder"
	}
	return cause
}

// badClassFile matches javac's words for a class that it cannot use. Its group says why.
var badClassFile = regexp.MustCompile(`(?m)^  bad class file: .*\n +(.*)`)

// foundBadClass reports whether javac says that it cannot read a class. One that only has
// another name than it was asked for may come of the author's import.
func foundBadClass(message string) bool {
	matches := badClassFile.FindAllStringSubmatch(quotedLine.ReplaceAllString(message, ""), -1)
	return slices.ContainsFunc(matches, func(match []string) bool {
		return !strings.HasPrefix(match[1], "class file contains wrong class")
	})
}

// isNewerClass reports whether java has refused a newer JDK's class. javac lets through one
// from the very next JDK, and never reads one that only the teacher's classes use.
func isNewerClass(raised mistake) bool {
	return strings.HasPrefix(raised.text, "java.lang.UnsupportedClassVersionError:")
}
