package main

import (
	"runtime"
	"testing"
)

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
			"// MEMBERS", `static int calls; static { System.err.println("loaded"); } LineCol() { System.out.print("loaded"); }`),
		fails("a static block", "centipede.java", "// CALL", inJava+"null;", "// MEMBERS", `static int calls; static { System.out.println("loaded"); }`),
		fails("a global and a constructor", "linecol.cpp", "// CALL", inCpp+"9;",
			"// TOP", "#include <iostream>\nint first = puts(\"loaded\");", "// MEMBERS", `LineCol() { cout << "loaded"; }`),
		fails("a stream with a buffer", "linecol.cpp", "// TOP", "#include <iostream>", "// MEMBERS", "LineCol() { ios::sync_with_stdio(false); }",
			"// CALL", `static int calls; cout << "call " << ++calls << '\n'; return 9;`),
		fails("a global", "centipede.cpp", "// CALL", inCpp+"{};", "// TOP", `int first = printf("loaded");`),
		fails("a script and a constructor", "linecol.py", "# CALL", inPython+"9",
			"# END", counter+"print('loaded')\nLineCol.__init__ = lambda self: print('loaded')"),
		fails("a script that buffers", "centipede.py", "# CALL", inPython+"[]",
			"# TOP", counter+"import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('loaded')"),
		fails("a script that opens its output anew", "centipede.py", "# CALL", inPython+"[]",
			"# TOP", counter+"import sys\nsys.stdout = open(1, 'w')\nprint('loaded')"),
		fails("init", "linecol.go", "// CALL", `calls++; println("call", calls); return 9`, "// TOP", "var calls int\n"+`func init() { println("loaded") }`),
	)
}

func TestNoFlushChangesAVerdict(t *testing.T) {
	passes := func(name, base string, pairs ...string) variant {
		return variant{name, base, pairs, 0, wants("Passed ", "!top-level", "!process of its own")}
	}
	holdsLock := func(stream string) variant {
		return passes("holds the lock of "+stream, "centipede.java", "// MEMBERS", `static {
			java.util.concurrent.Semaphore held = new java.util.concurrent.Semaphore(0);
			new Thread() {
				public void run() { synchronized (`+stream+`) { held.release(); while (true) java.util.concurrent.locks.LockSupport.park(); } }
			}.start();
			held.acquireUninterruptibly();
		}`)
	}
	// trap ends the process, which no handler in a driver can undo.
	inPython := func(name, script string) variant {
		return passes(name, "centipede.py", "# TOP", "import io, os, sys\ndef trap(*args): os._exit(3)\n"+script, "# CALL", "print(end='.')")
	}
	const trapFile = "class File(io.FileIO): write = trap\nfile = File(1, 'w')\n"
	const fullPipe = "_, pipe = os.pipe()\nos.set_blocking(pipe, False)\nos.write(pipe, bytes(1 << 22))\nos.set_blocking(pipe, True)\n"
	variants := []variant{
		holdsLock("System.out"),
		holdsLock("System.err"),
		passes("has its own buffers until the first call", "linecol.cpp",
			"// TOP", "#include <iostream>\nstruct Trap : streambuf { int sync() { _Exit(3); } } trap;",
			"// MEMBERS", "LineCol() { cout.rdbuf(&trap); clog.rdbuf(&trap); }",
			"// CALL", "cout.rdbuf(nullptr); clog.rdbuf(nullptr);"),
		passes("closes its output", "centipede.py", "# END", "import sys\nsys.stdout.close()"),
		inPython("has its own stream", "class Log: write, flush = len, trap\nsys.stdout = Log()"),
		inPython("extends a stream", "class Log(io.TextIOWrapper): flush = trap\nsys.stdout = Log(sys.stdout.buffer)"),
		inPython("replaces flush", "sys.stdout = open(1, 'w')\nsys.stdout.flush = trap"),
		inPython("replaces write, under a buffer", "sys.stdout = open(1, 'w')\nsys.stdout.buffer.raw.write = trap"),
		inPython("has its own file", trapFile+"sys.stdout = io.TextIOWrapper(file)"),
		inPython("has its own file, under a buffer", trapFile+"sys.stdout = io.TextIOWrapper(io.BufferedWriter(file))"),
	}
	if runtime.GOOS != "windows" { // where an older Python has no set_blocking
		variants = append(variants, inPython("prints to a full pipe", fullPipe+"sys.stdout = open(pipe, 'w')"))
	}
	gradeVariants(t, variants...)
}

func TestLateCallIsNotToldWhatLoadingPrinted(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	v := variant{"", "linecol.py", edits("# CALL", "while True: pass", "# END", "print('loaded' * 50000)"), 1,
		wants("Test 1 of 7254: time limit\n", "!it printed", "!Standard error")}
	v.grade(t, "-time 200ms")
}
