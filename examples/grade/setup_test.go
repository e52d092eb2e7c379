//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// speakGerman makes c++ translate its messages unless LANGUAGE is C, as it does with GCC's
// catalogs. first is a line of shell that runs in place of the compiler if it exits.
func speakGerman(t *testing.T, first string) {
	needTools(t, ".cpp")
	t.Setenv("LC_ALL", "C.UTF-8")
	t.Setenv("LANGUAGE", "de")
	wrap(t, "c++", `said=$(`+first+`
		"$TOOL" "$@" 2>&1); status=$?
		[ "$LANGUAGE" = C ] || said=$(echo "$said" | sed 's/error/Fehler/; s/undefined reference/undefinierter Verweis/; s/signal terminated/Signal beendete/')
		printf '%s\n' "$said"; exit $status`)
}

func TestCompilerSpeaksEnglish(t *testing.T) {
	skipIfShort(t)
	speakGerman(t, "")
	for _, v := range []variant{
		{"a typo in C++20", "centipede.cpp", edits("// CALL", "screenLayout[0].starts_with(\"#\");\ngröße();"), 1, wants("error: ", "größe", "!starts_with")},
		{"no class", "linecol.cpp", edits("LineCol", "Other"), 1, wants("Reason: there is no class LineCol")},
		{"an undefined helper", "linecol.cpp", edits("// TOP", "int helper();", "// CALL", "helper();"), 1, wants("FILE:12")},
		{"reads the teacher's language", "centipede.cpp", edits("// CALL", `if (string(getenv("LANGUAGE")) != "de") return {};`, "// TOP", "#include <cstdlib>"), 0, wants(centipedePasses)},
	} {
		t.Run(v.base+" "+v.name, func(t *testing.T) { v.grade(t, "") })
	}
}

func TestKilledCompilerSpeaksEnglish(t *testing.T) {
	skipIfShort(t)
	speakGerman(t, "grep -q search solution.cpp && echo 'c++: fatal error: Killed signal terminated program cc1plus' && exit 1")
	path, game := variant{base: "linecol.cpp"}.save(t)
	if got := runWith("-source", path, game); got.Status != 2 || !strings.Contains(got.Stderr, "a signal ended the compiler") {
		t.Errorf("got %+v, want status 2 and the signal", got)
	}
}

// The variable stands for the system's language. A JDK has its messages in Japanese too.
func TestJavacSpeaksEnglishButJavaDoesNot(t *testing.T) {
	skipIfShort(t)
	t.Setenv("JAVA_TOOL_OPTIONS", "-Duser.language=ja")
	for _, v := range []variant{
		{"a typo", "linecol.java", edits("// CALL", "oops();"), 1, wants("| FILE:6: error: cannot find symbol\n")},
		{"reads the teacher's language", "linecol.java", edits("// CALL", `if (!System.getProperty("user.language").equals("ja")) return 9;`), 0, wants(lineColPasses)},
	} {
		t.Run(v.name, func(t *testing.T) { v.grade(t, "") })
	}
}

// The stand-in chooses as pyenv does. The version in a folder named new has one more builtin.
func TestPythonIsTheVersionOfTheTeachersFolder(t *testing.T) {
	skipIfShort(t)
	needTools(t, ".py")
	course := t.TempDir()
	os.Mkdir(filepath.Join(course, "new"), 0o777)
	mustWrite(t, filepath.Join(course, "new", "sitecustomize.py"), "import builtins; builtins.novelty = 1")
	wrap(t, "python3", `PYTHONPATH=${PYENV_DIR:-$PWD} exec "$TOOL" "$@"`)
	passes := variant{"", "centipede.py", edits("# CALL", "novelty"), 0, wants(centipedePasses)}
	fails := variant{"", passes.base, passes.edits, 1, wants("NameError")}
	for _, test := range []struct {
		name, dir, pyenvDir string
		variant
	}{
		{"chosen here", "new", "", passes},
		{"not chosen", "", "", fails},
		{"chosen by the variable", "", filepath.Join(course, "new"), passes},
		{"chosen by a relative path", "", "new", passes},
		{"overruled by the variable", "new", course, fails},
	} {
		t.Run(test.name, func(t *testing.T) {
			path, game := test.save(t)
			workIn(t, filepath.Join(course, test.dir))
			t.Setenv("PYENV_DIR", test.pyenvDir)
			test.check(t, path, runWith("-source", path, game))
		})
	}
}
