package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestLateCallGetsItsLine(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	// lines is a pattern for those at which the call may be.
	type lateVariant struct {
		variant
		lines string
	}
	late := func(name, base, lines string, pairs ...string) lateVariant {
		return lateVariant{variant{name, base, pairs, 1, wants(": time limit\n", "!river", "!atchdog", "!anitizer", "!endless")}, lines}
	}
	for _, v := range []lateVariant{
		late("prints, in a helper", "linecol.java", "3",
			"// MEMBERS", `void log() { while (true) System.out.println("again"); }`, "// CALL", "log();"),
		late("sorts, in its constructor", "centipede.java", "3",
			"// MEMBERS", "Centipede() { for (int[] v = new int[1 << 20]; true; ) java.util.Arrays.sort(v); }"),
		late("allocates, after a harmless read", "linecol.cpp", "5",
			"// TOP", "void grow() { for (int i = 0; true; i = 1 - i) vector<vector<int>>(99, {i}); }",
			"// CALL", "volatile int before = state[-1]; grow();"),
		late("prints", "centipede.cpp", "6", "// TOP", `void log() { while (true) puts("again"); }`, "// CALL", "log();"),
		late("searches", "linecol.py", "[7-9]|1[0-5]", "# CALL", "self.search([0] * 50, 1)"),
		late("can be called in another way, which crashes", "linecol.py", "4",
			"(self, state, player):\n        # CALL", "(s, a, p=1):\n        while a[0] == 0: pass"),
		late("loops with a jump that has no line", "linecol.py", "[4-6]",
			"# CALL", "for i in range(10**18):\n            if i >= 0:\n                if i < 0: break"),
		late("loops in C, beside another thread", "centipede.py", "2",
			"# TOP", "import itertools, threading, time\ndef count(): sum(itertools.count())\nthreading.Thread(target=lambda: time.sleep(99)).start()",
			"# CALL", "count()"),
		late("has an empty loop, beside another goroutine", "linecol.go", "5",
			"// TOP", "import \"time\"\nfunc idle() { time.Sleep(time.Hour) }\nfunc spin() { for {} }", "// CALL", "go idle(); spin()"),
		late("sleeps, after a slow init", "centipede.go", "4",
			"// TOP", "import \"time\"\nfunc wait() { time.Sleep(time.Hour) }\nfunc init() { time.Sleep(time.Second / 3) }", "// CALL", "wait()"),
	} {
		t.Run(v.base+" "+v.name, func(t *testing.T) {
			t.Parallel()
			path, game := v.save(t)
			reason := regexp.MustCompile(`\nReason: the call was still running after 200ms, the limit that -time sets; on one more try, the call was stopped at "Zoë's entry\.\w+:(` + v.lines + `)" after 200ms\n`)
			got := runWith("-time 200ms -source", path, game)
			// On a busy machine, the call can be stopped before it has reached any line.
			for try := 0; try < 3 && !strings.Contains(got.Stdout, "was stopped at"); try++ {
				got = runWith("-time 200ms -source", path, game)
			}
			if !reason.MatchString(got.Stdout) {
				t.Errorf("want a match for %s", reason)
			}
			v.check(t, path, got)
		})
	}
}

func TestLateLoadGetsItsLine(t *testing.T) {
	skipIfShort(t)
	defer func(saved time.Duration) { loadTime = saved }(loadTime)
	loadTime = 1
	late := func(name, base string, innermost, outermost int, pairs ...string) variant {
		guard := "!" + mainGuard
		if strings.HasPrefix(name, "a script") {
			guard = mainGuard
		}
		where := fmt.Sprintf("s; on one more try, loading was stopped at \"FILE:%d\" after 300ms", innermost)
		if outermost != innermost {
			where += fmt.Sprintf(", inside a call made at \"FILE:%d\"", outermost)
		}
		return variant{name, base, pairs, 1, wants("Reason: it was still loading after ", where+"\n", guard)}
	}
	const spinInCpp = "int spin() { for (volatile int on = 1; on;) {} return 0; }\n"
	const idleThread = "import threading, time\nthreading.Thread(target=lambda: time.sleep(99)).start()\n"
	for _, v := range []variant{
		late("a script that loops in C, beside another thread", "centipede.py", 20, 22, "# END", idleThread+"def spin(): sum(iter(int, 1))\ndef main(): spin()\nmain()"),
		late("a script that calls its method", "linecol.py", 4, 17, "# CALL", "while True: pass", "# END", "def main(): LineCol().getWinningMove([0], 1)\nmain()"),
		late("a constructor, after a slow script", "linecol.py", 17, 17, "# END", "import time; time.sleep(0.5)\nLineCol.__init__ = lambda self: time.sleep(99)"),
		late("a static block", "centipede.java", 3, 4, "// MEMBERS",
			"static void dive(int n) { if (n > 0) dive(n - 1); while (Math.random() < 2); }\nstatic { dive(2000); }",
			"public class Centipede", "public class Driver {} class Centipede"),
		late("a constructor, after a slow static block", "linecol.java", 4, 4, "// MEMBERS",
			"static { try { Thread.sleep(500); } catch (InterruptedException e) {} }\nLineCol() { while (true); }"),
		late("a global", "centipede.cpp", 6, 8, "// TOP", spinInCpp+"int start() { return spin(); }\nint first = start();"),
		late("a constructor", "linecol.cpp", 9, 10, "// MEMBERS", spinInCpp+"LineCol() { spin(); }"),
		late("a variable", "centipede.go", 3, 4, "// TOP", "func spin() int { for {} }\nvar _ = spin()"),
		late("init, beside another goroutine", "linecol.go", 6, 6, "// TOP", "import \"time\"\nfunc idle() { time.Sleep(time.Hour) }\nfunc init() { go idle()\ntime.Sleep(time.Hour) }"),
	} {
		t.Run(v.base+" "+v.name, func(t *testing.T) {
			path, game := v.save(t)
			path = nameAsDriver(t, path)
			got := runWith("-time 1s -source", path, game)
			// On a busy machine, the limit can pass before the watchdog has its turn.
			if !strings.Contains(got.Stdout, "was stopped at") {
				got = runWith("-time 8s -source", path, game)
			}
			v.check(t, path, got)
		})
	}
}

// nameAsDriver renames a file as its language's driver, whose frames are on every stack too.
func nameAsDriver(t *testing.T, path string) string {
	name := map[string]string{".java": "Driver.java", ".cpp": "driver.cpp", ".py": "driver.py", ".go": "driver.go"}[filepath.Ext(path)]
	renamed := filepath.Join(filepath.Dir(path), name)
	if err := os.Rename(path, renamed); err != nil {
		t.Fatal(err)
	}
	return renamed
}

func TestLateCallGetsItsLineWithASafePath(t *testing.T) {
	skipIfShort(t)
	t.Setenv("PYTHONSAFEPATH", "1")
	v := variant{"", "linecol.py", edits("# CALL", "while True: pass", "# END", "import os; os.chdir('..')"), 1, wants(`the call was stopped at "FILE:4"`)}
	v.grade(t, "-time 300ms")
}

// The loop stands for the one that an optimizer can make of a missing return.
func TestMissingReturnThatIsLateGetsItsLine(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	v := variant{"", "linecol.cpp", edits(
		"// TOP", "int f(int n) { if (n == 7) return 1; }",
		"// CALL", "\n#ifdef __OPTIMIZE__\nfor (volatile int on = 1; on;) {}\n#endif\nf(player);",
	), 1, wants(": time limit\n", `the limit that -time sets; at "FILE:5", a build with sanitizers finds a missing return`)}
	v.grade(t, "-time 200ms")
}

// Only the third process, which is the one with the watchdog, ends its call.
func TestOneMoreTryChangesNoVerdict(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, ending := range []string{"return 0", "panic(0)"} {
		v := variant{"", "linecol.go", edits(
			"// TOP", "import (\"os\"; \"time\")\n"+onceInGo,
			"// CALL", `if once("a") || once("b") { time.Sleep(time.Hour) }; `+ending,
		), 1, wants("Test 1 of 7254: time limit\n", "the limit that -time sets\n\nCall:", "!Standard error")}
		v.grade(t, "-time 300ms")
	}
}
