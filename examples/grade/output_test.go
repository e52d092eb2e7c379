package main

import "testing"

func TestCallShowsOnlyWhatItPrinted(t *testing.T) {
	fails := func(name, base string, pairs ...string) variant {
		return variant{name, base, pairs, 1, wants("Test 1 of ", "\nStandard error:\n| call 1\n\nStopped", "!loaded")}
	}
	// Each call prints its number, so that the next call's output cannot pass for the first's.
	const (
		inJava   = `System.out.println("call " + ++calls); if (true) return `
		inCpp    = `static int calls; printf("call %d\n", ++calls); return `
		inPython = "print('call', next(calls)); return "
		counter  = "import itertools\ncalls = itertools.count(1)\n"
	)
	gradeVariants(t,
		fails("a static block and a constructor", "linecol.java", "// CALL", inJava+"9;",
			"// MEMBERS", `static int calls; static { System.err.println("loaded"); } LineCol() { System.out.print("loaded"); System.out.write('.'); }`),
		fails("a static block", "centipede.java", "// CALL", inJava+"null;", "// MEMBERS", `static int calls; static { System.out.println("loaded"); }`),
		fails("a global and a constructor", "linecol.cpp", "// CALL", inCpp+"9;",
			"// TOP", "#include <iostream>\nint first = puts(\"loaded\");", "// MEMBERS", `LineCol() { ios::sync_with_stdio(false); cout << "loaded"; }`),
		fails("a global", "centipede.cpp", "// CALL", inCpp+"{};", "// TOP", `int first = printf("loaded");`),
		fails("a script and a constructor", "linecol.py", "# CALL", inPython+"9",
			"# END", counter+"print('loaded')\nLineCol.__init__ = lambda self: print('loaded')"),
		fails("a script that buffers", "centipede.py", "# CALL", inPython+"[]",
			"# TOP", counter+"import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('loaded')"),
		fails("init", "linecol.go", "// CALL", `calls++; println("call", calls); return 9`, "// TOP", "var calls int\n"+`func init() { println("loaded") }`),

		variant{"closes its output", "centipede.py", edits("# END", "import sys\nsys.stdout.close()"), 0, wants(centipedePasses)},
	)
}

func TestLateCallIsNotToldWhatLoadingPrinted(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	v := variant{"", "linecol.py", edits("# CALL", "while True: pass", "# END", "print('loaded' * 50000)"), 1,
		wants("Test 1 of 7254: time limit\n", "!it printed", "!Standard error")}
	v.grade(t, "-time 200ms")
}
