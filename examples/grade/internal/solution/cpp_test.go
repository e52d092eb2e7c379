package solution

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyALineDirectiveIsBlanked(t *testing.T) {
	// In each text, <OLD|NEW> must change, and the rest must stay.
	for _, marked := range []string{
		`<#line 5 "LineCol.cpp"|>`,
		"int a;\r\n<#line 5 \"caf\xe9.cpp\"|>\r\n< # line\t70 \"a//b.cpp\" |>\r\nint b;",
		"<#line 1|>\n<#line 2 \"a.cpp\" |>// mine\n<#line 3|>// mine\n#line 4 /* mine */ \"a.cpp\"",
		"/*\n<#line 5 |>// ends here */",
		"#define NAME(line) \\\n#line\n",
		"/*\n#line 5 \"a.cpp\" */",
		"#line 5 \\\n\"a.cpp\"",
		`auto text = "#line 5";`,
	} {
		text, want := change.ReplaceAllString(marked, "$1"), change.ReplaceAllString(marked, "$2")
		if got := withoutLineDirectives(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestLineDirectiveIsKeptOnlyInALastReading(t *testing.T) {
	const directive, block = "#line 5\n", "// CUT begin\n// CUT end\n"
	for text, want := range map[string][]bool{ // whether each reading keeps it
		directive + "int a;":           {false},
		"int a = __LINE__;":            {false},
		directive + `R"(`:              {false, true},
		directive + "// __LINE__":      {false, true},
		directive + "__FILE__":         {false, true},
		directive + block + "__LINE__": {false, false, true, true},
	} {
		var keeps, canOnlyPass []bool
		for _, r := range readingsOf("a.cpp", text, cpp) {
			keeps = append(keeps, strings.Contains(r.text, directive))
			canOnlyPass = append(canOnlyPass, r.canOnlyPass)
		}
		if !cmp.Equal(keeps, want) || !cmp.Equal(canOnlyPass, want) {
			t.Errorf("%q: kept in %v, and can only pass in %v, want both %v", text, keeps, canOnlyPass, want)
		}
	}
}

func TestCppErrorHasNoNameOfADrivers(t *testing.T) {
	for text, want := range map[string]string{
		"no matching function for call to ‘f(std::vector<int>&, centicol_int&)’":      "no matching function for call to ‘f(std::vector<int>&, int&)’",
		"cannot convert ‘centicol_int’ {aka ‘long int’} to ‘Color’ {aka ‘char’}":      "cannot convert ‘long int’ to ‘Color’ {aka ‘char’}",
		"from 'Row' (aka 'char *') to 'vector<centicol_int>' (aka 'vector<int>')":     "from 'Row' (aka 'char *') to 'vector<int>'",
		"could not convert 'centicol_layout' from 'centicol_class' {aka 'Centipede'}": "could not convert 'layout' from 'Centipede'",
		"centicol_rules.h: No such file or directory":                                 "centicol_rules.h: No such file or directory",
	} {
		inFile := copyMark + ":3:1: error: " + text
		inDriver := "driver_linecol.cpp:9:1: error: " + text + "\n" + copyMark + ":3:1: note: declared here"
		for _, message := range []string{inFile, inDriver} {
			if got := firstCppError(message); got != (mistake{text: want, line: 3}) {
				t.Errorf("%q gives %+v, want %q", message, got, want)
			}
		}
	}
}
