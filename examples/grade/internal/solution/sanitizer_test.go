package solution

import (
	"strconv"
	"strings"
	"testing"
)

func TestSanitizerFinding(t *testing.T) {
	const (
		stack = "\n    #0 0x7f1 in raise ../sysdeps/raise.c:26\n    #1 0x551 in f() a.cpp:7:3\n    #2 0x552 in g() a.cpp:9:1\n\n"
		asan  = "=====\n==12==ERROR: AddressSanitizer: "
		ubsan = "/usr/include/c++/12/bits/stl_vector.h:1124:34: runtime error: "
		abort = "\n" + asan + "ABRT on unknown address 0x000000003039"

		gccThrows   = "terminate called after throwing an instance of 'std::out_of_range'"
		clangThrows = "terminating due to uncaught exception of type std::out_of_range: "
	)
	check := func(printed, want string) {
		want = `at "a.cpp:7", a build with sanitizers ` + want
		if got := sanitizerFinding(printed+stack, "dir/a.cpp", true); got != want {
			t.Errorf("%q gives %q, want %q", printed, got, want)
		}
	}

	for words, reports := range map[string][]string{
		"an index out of range": {
			ubsan + "index 5 out of bounds for type 'int [5]'",
			"stl_vector.h:1123: operator[](size_type): Assertion '__n < this->size()' failed." + abort,
			"Assertion '__builtin_expect(__n < this->size(), true)' failed." + abort, // GCC 8 to 10
			"Assertion '__pos <= size()' failed." + abort,
			"Assertion '__pos < this->_M_len' failed." + abort, // a string_view
			"libc++ Hardening assertion __pos < size() failed: string_view[] index out of bounds" + abort,
			"Error: attempt to subscript container with out-of-bounds index 5, but " + abort,
			gccThrows + "\n  what():  vector::_M_range_check: __n (which is 9) >= this->size() (which is 1)" + abort,
			clangThrows + "vector" + abort,
		},
		"a use of an empty container": {
			"Assertion '!this->empty()' failed." + abort,
			"Assertion '__builtin_expect(!this->empty(), true)' failed." + abort,
			"assertion !empty() failed: back() called on an empty vector" + abort,
		},
		"a failed assertion": {
			"a.cpp:3: Assertion `n > 0' failed." + abort,
			"cell 3 is out of bounds\nAssertion `n > 0' failed.\nAddressSanitizer:DEADLYSIGNAL" + abort,
			"Assertion failed: (n > 0), function f, file a.cpp, line 3." + abort,
			"Assertion '__pos <= size()' failed, says my log\nAssertion `n > 0' failed.\nAddressSanitizer:DEADLYSIGNAL" + abort,
		},
		"a read or write out of range": {
			asan + "heap-buffer-overflow on address 0x60\nREAD of size 4 at 0x60 thread T0",
			asan + "stack-buffer-underflow on address 0x7f",
		},
		"an abort":                                      {"checking a.cpp:3" + abort, "cell 3 is out of bounds\nterminating\n" + abort},
		"a use of memory that is already freed":         {asan + "heap-use-after-free on address 0x60"},
		"a bad address, as from a bad pointer or index": {"my assertion failed\n" + asan + "SEGV on unknown address 0x01"},
		"a use of a null pointer":                       {ubsan + "store to null pointer of type 'int'"},
		"an integer overflow":                           {ubsan + "signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'"},
		"a shift out of range":                          {ubsan + "shift exponent 41 is too large for 32-bit type 'int'"},
		stackOverflow:                                   {asan + "stack-overflow on address 0x7f"},
	} {
		for _, printed := range reports {
			check(printed, "finds "+words)
		}
	}

	for printed, line := range map[string]string{
		gccThrows + "\n  what():  stoi" + abort:                                    gccThrows + " what(): stoi",
		gccThrows + "\n  what():  map::at" + abort:                                 gccThrows + " what(): map::at",
		"libc++abi: " + clangThrows + "map::at:  key not found" + abort:            clangThrows + "map::at: key not found",
		"terminate called without an active exception" + abort:                     "terminate called without an active exception",
		"optional:477: Assertion 'this->_M_is_engaged()' failed." + abort:          "Assertion 'this->_M_is_engaged()' failed.",
		asan + "stack-use-after-scope on address 0x7f":                             "stack-use-after-scope on address ...",
		asan + "something new at 0x7f":                                             "something new at ...",
		"terminating due to uncaught exception of type int" + abort:                "terminating due to uncaught exception of type int",
		ubsan + "addition of unsigned offset to 0x5010 overflowed to 0x500c":       "addition of unsigned offset to ... overflowed to ...",
		ubsan + "left shift of 3 by 31 places cannot be represented in type 'int'": "left shift of 3 by 31 places cannot be represented in type 'int'",
		ubsan + "1e+30 is outside the range of representable values of type 'int'": "1e+30 is outside the range of representable values of type 'int'",
		ubsan + "left shift of negative value -1":                                  "left shift of negative value -1",
		ubsan + "load of value 7, which is not a valid value for type 'bool'":      "load of value 7, which is not a valid value for type 'bool'",
		gccThrows + "\n  what():  \x1b" + strings.Repeat("x", 999) + abort:         (gccThrows + " what(): \x1b" + strings.Repeat("x", 999))[:200],
	} {
		check(printed, "stops with "+strconv.Quote(line))
	}

	const noStack = "a.cpp:7:5: runtime error: division by zero\n"
	if got, want := sanitizerFinding(noStack, "a.cpp", true), `at "a.cpp:7", a build with sanitizers finds a division by zero`; got != want {
		t.Errorf("a report with no stack gives %q, want %q", got, want)
	}

	for _, printed := range []string{
		"",
		"a log of a.cpp:7" + stack,
		asan + "failed to allocate 0xdfff0001000 bytes\n",
		asan + "SEGV on unknown address 0x01\n    #0 0x7f1  (solution.exe+0x12)\n\nfreed by thread T0 here:" + stack,
		asan + "stack-overflow on address 0x7f" + stack,
	} {
		if got := sanitizerFinding(printed, "dir/a.cpp", false); got != "" {
			t.Errorf("%q gives %q, want nothing", printed, got)
		}
	}
}
