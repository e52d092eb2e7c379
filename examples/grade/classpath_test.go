package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// workIn makes dir the grader's working directory until the test ends.
func workIn(t *testing.T, dir string) {
	before, _ := os.Getwd()
	if err := os.Chdir(dir); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PWD", dir)
	t.Cleanup(func() { os.Chdir(before) })
}

// newCourse returns a teacher's folder. Its library is in classes and in lib/course.jar.
// Its sources hold a right LineCol and a List, and compiled holds their classes.
func newCourse(t *testing.T) string {
	skipIfShort(t)
	needTools(t, ".java")
	dir := t.TempDir()
	for _, name := range []string{"sources", "lib", "classes", "compiled"} {
		os.Mkdir(filepath.Join(dir, name), 0o777)
	}
	mustWrite(t, filepath.Join(dir, "Rules.java"), "package course; public class Rules { public static int other(int p) { return 3 - p; } }")
	mustWrite(t, filepath.Join(dir, "sources", "LineCol.java"), mustRead(t, "testdata", "linecol.java"))
	mustWrite(t, filepath.Join(dir, "sources", "List.java"), "class List {}")
	for _, line := range []string{
		"javac -d classes Rules.java",
		"javac -d compiled sources/LineCol.java sources/List.java",
		"jar cf lib/course.jar -C classes course",
	} {
		words := strings.Fields(line)
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", line, err, out)
		}
	}
	return dir
}

func TestClassPath(t *testing.T) {
	course := newCourse(t)
	imports := edits("// TOP", "import course.Rules;", "3 - player", "Rules.other(player)")
	passes := func(name string, pairs []string) variant {
		return variant{name, "linecol.java", pairs, 0, wants(lineColPasses)}
	}
	fails := func(name string, pairs []string, want ...string) variant {
		return failing(name, "linecol.java", pairs, want...)
	}
	const noClass = "Reason: there is no class LineCol at the top level\n"
	mentions := edits("class LineCol", "class Mine", "// MEMBERS", "LineCol teachers;")
	usesList := func(more ...string) []string {
		return append(more, "// TOP", "import java.util.*;", "// MEMBERS", "List<String> log;")
	}
	for _, test := range []struct {
		dir, classPath string // the entries are between spaces
		variant
	}{
		{"", "COURSE/classes", passes("a folder", imports)},
		{"", "nowhere lib/course.jar", passes("a relative jar", imports)},
		{"classes", "../lib/*", passes("every jar of a folder", imports)},
		{"classes", "nowhere ", passes("an empty entry", imports)},
		{"", "classes", passes("a class that is only named at run time",
			edits("// MEMBERS", `LineCol() throws Exception { Class.forName("course.Rules"); }`))},
		{"", "COURSE", fails("a folder's name in an import", edits("// TOP", "import classes.course.Rules;"), `Reason: "cannot access Rules"`+at(1))},
		{"", "classes", fails("a line like javac's", edits("// CALL", "\n  bad class file: x"), doesNotCompile)},
		{"classes", "", fails("no class path", imports, "package course does not exist")},

		{"", "compiled", fails("the teacher's class", edits("class LineCol", "class Mine"), noClass)},
		{"", "compiled", fails("the teacher's class, mentioned", mentions, noClass)},
		{"", "sources", fails("the teacher's source, mentioned", mentions, doesNotCompile)},
		{"", "compiled classes", fails("the teacher's class, and a wrong one", append(edits("reply < 0", "reply <= 0"), imports...), "Test 3 of 7254: wrong answer\n")},
		{"", "compiled", passes("a List that hides Java's", usesList())},
		{"", "compiled", fails("that List, and a typo", usesList("// CALL", "oops();"), `Reason: "cannot find symbol: method oops()"`+at(6), "!type List")},
		{"", "compiled", fails("that List, and a missing return", usesList("return -1;", ""), `Reason: "missing return statement"`+at(24), "!type List")},
		{"", "compiled", fails("that List, which is meant, and a typo", edits("// TOP", "import java.util.*;", "// CALL", "new List();\noops();"), at(7), "!abstract")},
		{"", "compiled", fails("that List, below a typo", edits("// TOP", "import java.util.*;", "// CALL", "oops();\nList<String> log;"), at(6), "!type List")},

		{"", "classes", fails("a typo above a right use", edits("// CALL", "oops();\ncourse.Rules.other(1);"), at(6), "| 1 error\n", "!does not exist")},
		{"", "classes", fails("a typo above a wrong use", edits("// CALL", "oops();\ncourse.Rules.other(1, 2);"), at(6), "| FILE:7: error: method other ", "!does not exist")},
		{"", "classes", fails("a missing return above a right use", edits("return -1;", "", "// END", "class Log { int n = course.Rules.other(1); }"), at(24), "| 1 error\n", "!does not exist")},

		// Without the class path javac finds fewer errors, as it knows nothing of Rules.
		{"", "classes", fails("typos", edits("// TOP", "import course.Rules;", "// CALL", "Rules r = null; r.oops(); r.oops2(); r.oops3();"), "| FILE:6: ", "!does not exist")},
	} {
		t.Run(test.name, func(t *testing.T) {
			path, game := test.save(t)
			workIn(t, filepath.Join(course, test.dir))
			t.Setenv("CLASSPATH", strings.NewReplacer("COURSE", course, " ", string(filepath.ListSeparator)).Replace(test.classPath))
			test.check(t, path, runWith("-source", path, game))
		})
	}
}

func TestBrokenClassPathIsNotTheFilesFault(t *testing.T) {
	skipIfShort(t)
	path, game := variant{base: "linecol.java", edits: edits("// TOP", "import course.Rules;")}.save(t)
	jar := filepath.Join(t.TempDir(), "course.jar")
	mustWrite(t, jar, "half a download")
	t.Setenv("CLASSPATH", jar)
	if got := runWith("-source", path, game); got.Status != 2 || !strings.Contains(got.Stderr, "course.jar") {
		t.Errorf("got %+v, want status 2 and the jar's name", got)
	}
}

func TestUnreadableClassOnClassPathIsNotTheFilesFault(t *testing.T) {
	classes := filepath.Join(newCourse(t), "classes")
	t.Setenv("CLASSPATH", classes)
	rules := filepath.Join(classes, "course", "Rules.class")
	whole := mustRead(t, rules)
	const versionAt = 7 // the low byte of the major version
	newerBy := func(releases byte) string {
		class := []byte(whole)
		class[versionAt] += releases
		return string(class)
	}
	inACall := edits("// TOP", "import course.Rules;", "3 - player", "Rules.other(player)")
	inLoading := edits("// MEMBERS", `LineCol() throws Exception { Class.forName("course.Rules"); }`)
	for _, test := range []struct {
		name, class string
		edits       []string
	}{
		{"from a far newer JDK", newerBy(9), inACall},
		{"from the next JDK", newerBy(1), inACall},
		{"only named at run time", newerBy(9), inLoading},
		{"cut short", whole[:len(whole)/2], inACall},
	} {
		t.Run(test.name, func(t *testing.T) {
			mustWrite(t, rules, test.class)
			path, game := variant{base: "linecol.java", edits: test.edits}.save(t)
			got := runWith("-source", path, game)
			const want = "grade: nothing was graded, as this JDK cannot read a class on CLASSPATH: "
			if got.Status != 2 || got.Stdout != "" || !strings.HasPrefix(got.Stderr, want) || !strings.Contains(got.Stderr, "Rules") {
				t.Errorf("got %+v, want status 2 and the class's name", got)
			}
		})
	}
}
