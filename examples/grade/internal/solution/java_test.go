package solution

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestJavaNames(t *testing.T) {
	for text, want := range map[string][]string{
		"class LineCol {}": {"LineCol.java", "LineCol"},
		"package a . b\n;import x.y; public class LineCol {}":                    {"LineCol.java", "a.b.LineCol"},
		"// package a;\n/* public class A {\n */ class LineCol {}":               {"LineCol.java", "LineCol"},
		"class LineCol { public class Node {} public static class Pair {} }":     {"LineCol.java", "LineCol"},
		`class LineCol { String s = "\"} public class A"; char c = '"'; }`:       {"LineCol.java", "LineCol"},
		"class LineCol { String s = \"\"\"\n\" } public class A {\"\"\"; }":      {"LineCol.java", "LineCol"},
		`class LineCol { char c = '{'; String s = "//"; } public class Main {}`:  {"Main.java", "LineCol"},
		`@SuppressWarnings({"all"}) public final class Übung<T> { class Not{} }`: {"Übung.java", "LineCol"},
		"public interface Player {} class LineCol implements Player {}":          {"Player.java", "LineCol"},
		"public class Board {} public class LineCol {}":                          {"LineCol.java", "LineCol"},
		"public class LineCol {} public class Mine {}":                           {"Mine.java", "LineCol"},
		"public class Board {} public class Cell {} class Mine {}":               {"Board.java", "LineCol"},
	} {
		p := planJava(reading{path: "dir/Mine.java", text: text}, LineCol, "")
		if diff := cmp.Diff(want, []string{p.copyName, p.run[len(p.run)-1]}); diff != "" {
			t.Errorf("%s: the file and the class (-want +got):\n%s", text, diff)
		}
	}
}
