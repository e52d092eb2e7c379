package solution

import "testing"

func TestOnlyALineDirectiveIsBlanked(t *testing.T) {
	// In each text, <OLD|NEW> must change, and the rest must stay.
	for _, marked := range []string{
		`<#line 5 "LineCol.cpp"|>`,
		"int a;\r\n<#line 5 \"caf\xe9.cpp\"|>\r\n< # line\t70 \"a//b.cpp\" |>\r\nint b;",
		"#line 1\n#line 2 \"a.cpp\" // mine\n#line 3 /* mine */ \"a.cpp\"",
		"auto text = R\"end(\n#line 5 \"a.cpp\"\n)end\";",
		"#line 5 \"a.cpp\"\n#if __LINE__ != 5",
		"#define N 1\n#line 5 \"a.cpp\"\nauto name = __FILE__;",
		"<#line 5 \"a.cpp\"|>\r\n#define TRACE \\\r\n  log(__FILE__, __LINE__)",
		"<#line 5 \"a.cpp\"|>\nputs(\"ERROR\"); puts(\"ERROR\");",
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
			if got := firstCppError(message); got != (mistake{want, 3}) {
				t.Errorf("%q gives %+v, want %q", message, got, want)
			}
		}
	}
}
