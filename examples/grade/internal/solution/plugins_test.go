package solution

import (
	"regexp"
	"strings"
	"testing"
)

func TestBlankPluginBlocks(t *testing.T) {
	// What lies between < and > must turn into spaces, and the rest must stay.
	for _, marked := range []string{
		"a\n<// BEGIN CUT HERE\nb\n// END CUT HERE>\nc",
		"a\r\n<# CUT begin\r\nb\r\n# CUT end>\r\nc",
		"<//BEGIN KAWIGIEDIT TESTING\nb\n///\tEND KAWIGIEDIT TESTING ----->",
		"\t<// BEGIN CUT HERE\nb\n\t// END CUT HERE>\n",
		"a; <// BEGIN CUT HERE\nb; // END CUT HERE>\nc",
		"<# CUT begin\na\n# CUT end>\nb\n<# CUT begin\nc\n# CUT end>",
		"<# CUT begin\na\n# CUT begin\nb\n# CUT end\nc\n# CUT end>\nd",
		"// BEGIN CUT HERE\na",
		"// BEGIN CUT HERE\na\n<// BEGIN CUT HERE\nb\n// END CUT HERE>",
		"<// BEGIN CUT HERE\na\n// END CUT HERE>\nb\n// BEGIN CUT HERE\nc",
		"// END CUT HERE\na\n// BEGIN CUT HERE",
		"// BEGIN CUT HERE\na\n// CUT end",
		"// CUT beginning\na\n// CUT ending",
		"// write BEGIN CUT HERE\na\n// and END CUT HERE",
	} {
		text := strings.NewReplacer("<", "", ">", "").Replace(marked)
		want := regexp.MustCompile(`<[^>]*>`).ReplaceAllStringFunc(marked, func(block string) string {
			return regexp.MustCompile(`[^\r\n]`).ReplaceAllString(block[1:len(block)-1], " ")
		})
		if got := blankPluginBlocks(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
