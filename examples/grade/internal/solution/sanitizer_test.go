package solution

import "testing"

func TestSanitizerFinding(t *testing.T) {
	const (
		stack = "\n    #0 0x7f1 in raise ../sysdeps/raise.c:26\n    #1 0x551 in f() a.cpp:7:3\n    #2 0x552 in g() a.cpp:9:1\n\n"
		asan  = "=====\n==12==ERROR: AddressSanitizer: "
		ubsan = "/usr/include/c++/12/bits/stl_vector.h:1124:34: runtime error: "
		abort = "\n" + asan + "ABRT on unknown address 0x000000003039"
	)
	for printed, want := range map[string]string{
		asan + "heap-buffer-overflow on address 0x60\nREAD of size 4 at 0x60 thread T0": "an index out of range",
		asan + "stack-buffer-underflow on address 0x7f":                                 "an index out of range",
		asan + "heap-use-after-free on address 0x60":                                    "a use of memory that is already freed",
		asan + "SEGV on unknown address 0x01":                                           "a bad pointer or index",
		asan + "stack-overflow on address 0x7f":                                         stackOverflow,
		asan + "something new at 0x7f":                                                  "undefined behavior",

		ubsan + "index 5 out of bounds for type 'int [5]'":                                    "an index out of range",
		ubsan + "addition of unsigned offset to 0x5010 overflowed to 0x500c":                  "an index out of range",
		ubsan + "store to null pointer of type 'int'":                                         "a null pointer",
		ubsan + "signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'": "an integer overflow",
		ubsan + "left shift of 3 by 31 places cannot be represented in type 'int'":            "a shift out of range",
		ubsan + "shift exponent 41 is too large for 32-bit type 'int'":                        "a shift out of range",
		ubsan + "1e+30 is outside the range of representable values of type 'int'":            "undefined behavior",
		ubsan + "load of value 7, which is not a valid value for type 'bool'":                 "an invalid value, as in a variable that was never set",

		"Assertion '__pos <= size()' failed." + abort:                                               "an index out of range",
		"terminate called after throwing an instance of 'std::out_of_range'" + abort:                "an index out of range",
		"Assertion '!this->empty()' failed." + abort:                                                "a use of an empty container",
		"assertion !empty() failed: back() called on an empty vector" + abort:                       "a use of an empty container",
		"terminating due to uncaught exception of type int" + abort:                                 "an exception that nothing catches",
		"a.cpp:3: Assertion `n > 0' failed." + abort:                                                "a failed assertion",
		"checking a.cpp:3" + abort:                                                                  "an abort",
		"cell 3 is out of bounds\nAssertion `n > 0' failed.\nAddressSanitizer:DEADLYSIGNAL" + abort: "a failed assertion",
		"cell 3 is out of bounds\n" + abort:                                                         "an abort",
	} {
		want = `at "a.cpp:7", a build with sanitizers finds ` + want
		if got := sanitizerFinding(printed+stack, "dir/a.cpp", true); got != want {
			t.Errorf("%q gives %q, want %q", printed, got, want)
		}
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
