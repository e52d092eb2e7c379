package solution

import (
	"fmt"
	"regexp"
)

// A script is the code at the top level of a Python file, which runs as the file is
// imported. If it stops once the class is defined, the class is graded all the same.
// A scriptStop says where and how it stopped. The zero value says that it did not.
type scriptStop struct {
	place string
	err   string // as Python names it
}

// scriptAdvice is for a script that stops before the class is defined, or never ends.
const scriptAdvice = `the file is imported, so its top-level code runs; ` +
	`any that reads input, exits or runs for long belongs under if __name__ == "__main__":`

// lacksName matches the errors that a typo gives, and those that a name gives when it
// was never set, or still holds None.
var lacksName = regexp.MustCompile(`NameError|AttributeError|NoneType|has no method`)

// notesOn returns a note on the stop, if that may bear on a later failure. failure is
// what was printed or said about it. Most scripts stop only for want of input, and to
// mention that would lead the author of a wrong class astray.
func (s scriptStop) notesOn(failure string) []string {
	if s.err == "" {
		return nil
	}
	if !lacksName.MatchString(s.err) && !lacksName.MatchString(failure) {
		return nil
	}
	return []string{fmt.Sprintf("importing the file stopped at %q with %q, which may have left a name unset", s.place, s.err)}
}
