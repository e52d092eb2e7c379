package solution

import "testing"

func TestAsPackageMain(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "",
		"not Go":                                "not Go",
		"// package a\npackage b // package c":  "// package a\npackage main // package c",
		"package long_name\nfunc main() {}":     "package main\nfunc _   () {}",
		"package a\nfunc (T) main() {}":         "package main\nfunc (T) main() {}",
		"package a\nfunc main() {}\nfunc f() {": "package main\nfunc _   () {}\nfunc f() {",
	} {
		if got := asPackageMain(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
