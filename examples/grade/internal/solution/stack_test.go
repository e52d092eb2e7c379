package solution

import "testing"

func TestLineOfAnError(t *testing.T) {
	const overflow = "RecursionError: maximum recursion depth exceeded"
	for _, test := range []struct {
		text, stack string
		want        int
	}{
		{overflow, "", 0},
		{overflow, "11 18 21 21 21 4", 21},
		{overflow, "3 9 7 9 7 4", 9},
		{overflow, "3 7 9 9 7 4", 7},
		{overflow, "3 7 9", 3},
		{"java.lang.StackOverflowError", "3 7 7", 7},
		{"fatal error: stack overflow", "3 7 7", 7},
		{"stack-overflow on address 0x7f", "3 7 7", 7},

		{"IndexError: list index out of range", "3 7 7", 3},
		{"ValueError: not a RecursionError", "3 7 7", 3},
		{"panic: stack overflow", "3 7 7", 3},
	} {
		if got := parseStack(test.stack).mistake(test.text); got != (mistake{text: test.text, line: test.want}) {
			t.Errorf("%+v gives %+v", test, got)
		}
	}
}
