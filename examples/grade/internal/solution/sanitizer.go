package solution

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/centicol/centicol/examples/grade/internal/proc"
)

// sanitizerFlags make GCC or Clang stop a program at its first undefined behavior.
var sanitizerFlags = command{
	"-O0", withLines, "-fsanitize=address,undefined", "-fno-sanitize-recover=all",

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

// sanitizerReport matches a report from its first line through its first stack, if it
// has one. Any later stack only says where some memory came from. Its group is the headline.
var sanitizerReport = regexp.MustCompile(`(?m)^.*(?:runtime error: |ERROR: AddressSanitizer: )(.*)\n(?:(?s:.*?)(?:^ +#\d+ .*\n?)+)?`)

// abortMessage matches what the C or C++ library says before it aborts a program.
var abortMessage = regexp.MustCompile(
	`terminate called .*(\n +what\(\): .*)?|terminating (due to|with) uncaught .*|[Aa]ssertion .*failed.*|Error: attempt to .*`)

// address matches one in memory. It tells an author nothing, and changes with each run.
var address = regexp.MustCompile(`\b0x[0-9a-f]+`)

const (
	outOfRange    = "an index out of range"
	stackOverflow = "a stack overflow, as from endless recursion or a huge local array"
)

// mistakeKinds puts a tool's line in plain words. It has only the lines that can mean
// nothing else: std::out_of_range, for one, is also what stoi and map::at throw.
var mistakeKinds = []struct {
	pattern *regexp.Regexp
	words   string
}{
	// The sanitizers' headlines.
	{regexp.MustCompile(`^division by zero`), "a division by zero"},
	{regexp.MustCompile(`^execution reached the end of a value-returning function`), "a missing return in a function"},
	{regexp.MustCompile(`^stack-overflow`), stackOverflow},
	{regexp.MustCompile(`^heap-use-after-free`), "a use of memory that is already freed"},
	{regexp.MustCompile(`^index \S+ out of bounds`), outOfRange},
	{regexp.MustCompile(`^[\w-]+-buffer-(over|under)flow`), "a read or write out of range"},
	{regexp.MustCompile(`^(load of|store to|reference binding to|member \w+ \w+) null pointer`), "a use of a null pointer"},
	{regexp.MustCompile(`^(SEGV|BUS) `), "a bad address, as from a bad pointer or index"},
	{regexp.MustCompile(`^shift exponent`), "a shift out of range"},
	{regexp.MustCompile(`^signed integer overflow`), "an integer overflow"},
	{regexp.MustCompile(`^ABRT `), "an abort"},

	// GCC's library.
	{regexp.MustCompile(`^Assertion '(__builtin_expect\()?__(n|pos) <=? (this->)?(size\(\)|_M_len)`), outOfRange},
	{regexp.MustCompile(`what\(\): (\w+(<bool>)?::_M_range_check|(array|basic_string|basic_string_view)::at): `), outOfRange},
	{regexp.MustCompile(`^Error: attempt to subscript container with out-of-bounds index`), outOfRange},
	{regexp.MustCompile(`^Assertion '(__builtin_expect\()?!(this->)?empty\(\)`), "a use of an empty container"},

	// Clang's library.
	{regexp.MustCompile(`^assertion .* failed: .*index out of bounds|std::out_of_range: (vector|deque|array::at)$`), outOfRange},
	{regexp.MustCompile(`^assertion !empty\(\) failed`), "a use of an empty container"},

	// The author's own assert, in glibc and on a Mac.
	{regexp.MustCompile("^Assertion (`|failed: )"), "a failed assertion"},
}

// sanitizerFinding takes the kind of mistake from a sanitizer's report, and the author's
// line from its stack. A report with no such line may be about the machine.
func sanitizerFinding(printed, path string, crashed bool) string {
	match := sanitizerReport.FindStringSubmatchIndex(printed)
	if match == nil {
		return ""
	}
	before, report, headline := printed[:match[0]], printed[match[0]:match[1]], printed[match[2]:match[3]]
	line := stack(linesIn(report, path)).mistake(headline).line
	if line == 0 {
		return ""
	}
	message := toolsLine(headline, before)
	kind := kindOf(message)
	if kind == stackOverflow && !crashed {
		return "" // this build needs far more stack than the one that was judged
	}
	if kind == "" {
		return fmt.Sprintf("at %q, a build with sanitizers stops with %.200q", placeOf(path, line), message)
	}
	return fmt.Sprintf("at %q, a build with sanitizers finds %s", placeOf(path, line), kind)
}

// toolsLine returns the line that says why a program stopped. That is a report's
// headline or, after an abort, what a library printed before the report.
func toolsLine(headline, before string) string {
	messages := abortMessage.FindAllString(before, -1)
	if !strings.HasPrefix(headline, "ABRT ") || messages == nil {
		return address.ReplaceAllString(headline, proc.Gap)
	}
	last := messages[len(messages)-1]
	return strings.Join(strings.Fields(last), " ")
}

// kindOf returns the plain words for a tool's line, or "".
func kindOf(message string) string {
	for _, kind := range mistakeKinds {
		if kind.pattern.MatchString(message) {
			return kind.words
		}
	}
	return ""
}
