package solution

import (
	"fmt"
	"regexp"
	"strings"
)

// sanitizerFlags make GCC or Clang stop a program at its first undefined behavior.
var sanitizerFlags = command{
	"-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",

	// Only the standard library knows of an index that is past the end of a vector
	// or a string, but within its memory.
	"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
}

// A leak or the wrong delete harms no answer. addr2line serves a Clang that has no
// llvm-symbolizer.
const (
	asanOptions  = "ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allow_addr2line=1"
	ubsanOptions = "UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1"
)

var sanitizers = checker{
	finding:   sanitizerFinding,
	unnoticed: "read out of range, or read a variable that it never set",
}

// sanitizerReport matches a report from its first line through its first stack. Any
// later stack only says where some memory came from.
var sanitizerReport = regexp.MustCompile(`(?m)^(.*(?:runtime error: |ERROR: AddressSanitizer: ).*)\n(?s:.*?)(?:^ +#\d+ .*\n?)+`)

const (
	outOfRange    = "an index out of range"
	stackOverflow = "a stack overflow, as from endless recursion or a huge local array"
)

// A mistakeKind puts what a tool printed in plain words.
type mistakeKind struct {
	pattern *regexp.Regexp
	words   string
}

// sanitizerKinds is matched, in order, against a report's first line.
var sanitizerKinds = []mistakeKind{
	{regexp.MustCompile(`division by zero`), "a division by zero"},
	{regexp.MustCompile(`end of a value-returning function`), "a missing return in a function"},
	{regexp.MustCompile(`Sanitizer: stack-overflow`), stackOverflow},
	{regexp.MustCompile(`use-after-|double-free`), "a use of memory that is already freed"},
	{regexp.MustCompile(`-(over|under)flow on|out of bounds|insufficient space|0x\w+ overflowed`), outOfRange},
	{regexp.MustCompile(`null pointer`), "a null pointer"},
	{regexp.MustCompile(`Sanitizer: (SEGV|BUS)|misaligned address`), "a bad pointer or index"},
	{regexp.MustCompile(`shift (exponent|of)`), "a shift out of range"},
	{regexp.MustCompile(`cannot be represented in type`), "an integer overflow"},
	{regexp.MustCompile(`not a valid value for type`), "an invalid value, as in a variable that was never set"},
}

// abortKinds is matched against what a program printed before it aborted.
var abortKinds = []mistakeKind{
	{regexp.MustCompile(`Assertion '__\w+ <=? .*size|failed: .*out of bounds|with out-of-bounds index|std::out_of_range`), outOfRange},
	{regexp.MustCompile(`Assertion '!.*empty|(called on|access an element in) an empty`), "a use of an empty container"},
	{regexp.MustCompile(`terminate called|terminating due to`), "an exception that nothing catches"},
	{regexp.MustCompile(`(?i)assertion.*failed`), "a failed assertion"},
}

// sanitizerFinding takes the kind of mistake from a sanitizer's report, and the first
// line that is the author's. A report with no such line may be about the machine.
func sanitizerFinding(printed, path string, crashed bool) string {
	match := sanitizerReport.FindStringSubmatchIndex(printed)
	if match == nil {
		return ""
	}
	before, report, headline := printed[:match[0]], printed[match[0]:match[1]], printed[match[2]:match[3]]
	line := lineIn(report, path)
	if line == 0 {
		return ""
	}
	kind := kindOf(headline, sanitizerKinds, "undefined behavior")
	if strings.Contains(headline, "Sanitizer: ABRT") {
		kind = kindOf(before, abortKinds, "an abort")
	}
	if kind == stackOverflow && !crashed {
		return "" // this build needs far more stack than the one that was judged
	}
	return fmt.Sprintf("at %q, a build with sanitizers finds %s", placeOf(path, line), kind)
}

func kindOf(text string, kinds []mistakeKind, otherwise string) string {
	for _, kind := range kinds {
		if kind.pattern.MatchString(text) {
			return kind.words
		}
	}
	return otherwise
}
