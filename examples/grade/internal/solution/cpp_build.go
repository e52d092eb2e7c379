package solution

import (
	"fmt"
	"path/filepath"
	"slices"
)

// withLines makes a compiler record each instruction's line. In Clang's DWARF 5,
// addr2line 2.40 takes the solution's lines for the driver's.
const withLines = "-gdwarf-4"

// permissive makes GCC forgive some errors. Clang ignores it.
const permissive = "-fpermissive"

// A cppBuild makes the commands that build a solution in one standard.
type cppBuild struct {
	standard  string
	driver    string // the game's, which includes the solution
	workspace workspace
	folder    string   // as the compiler reaches it, or ""
	helpers   []string // the names of the folder's files that are linked
}

// recipe links the given helpers only if it must, as they may be no part of this solution.
func (b cppBuild) recipe(helpers []string) recipe {
	// driver.cpp has a step of its own, so that neither a try that fails nor a rebuild
	// spends time on it.
	compileMain := b.compiler("-c", "-o", "driver.o", "driver.cpp")
	r := b.recipeOf(b.compile(), compileMain, b.link(cppProgram))
	if len(helpers) == 0 {
		return r
	}
	b.helpers = helpers
	withHelpers := b.recipeOf(append(b.compileHelpers(), b.link(cppProgram))...)
	r.withHelpers = &withHelpers
	return r
}

func (b cppBuild) recipeOf(steps ...command) recipe {
	return recipe{
		steps:   steps,
		checked: b.checked(),
		traced:  b.traced(),
		strict:  b.strictCompiler("-fsyntax-only", "-Dmain="+renamedMain, cppCopyName),
		explain: b.explain,
	}
}

func (b cppBuild) checked() rebuild {
	const program = "checked.exe"
	return rebuild{
		steps: append(b.compileAll(sanitizerFlags...), b.link(program, sanitizerFlags...)),
		run:   command{b.workspace.path(program)},
		env:   []string{asanOptions, ubsanOptions, inEnglish},
	}
}

// traced links the sanitizers only to print a stack. Their checks would stop the call at
// a harmless read, before its loop. One is kept, as a missing return can be the loop.
func (b cppBuild) traced() rebuild {
	const (
		program = "traced.exe"

		// From GCC 15, -O0 turns on the library's own checks.
		noAssertions = "-D_GLIBCXX_NO_ASSERTIONS"

		// Stopped while it takes a deeper stack for an allocation, ASan can print none.
		shallowAllocations = ":malloc_context_size=2"

		// A summary would name the innermost line again, after the outermost.
		noSummary = ":print_summary=0"

		// The check names its own line. A stack is slow, and the watchdog might cut it short.
		noStack = "UBSAN_OPTIONS=print_stacktrace=0"
	)
	return rebuild{
		steps: append(
			b.compileAll("-O0", withLines, noAssertions, "-fsanitize=return"),
			b.link(program, "-fsanitize=address,undefined", "driver_watchdog.cpp"),
		),
		run: command{b.workspace.path(program)},
		env: []string{asanOptions + shallowAllocations + noSummary, noStack},
	}
}

// linkWithLines builds as the recipe does, but so that the linker knows each line.
func (b cppBuild) linkWithLines() []command {
	return append(b.compileAll("-O0", withLines), b.link(cppProgram, "-O0", withLines))
}

// checkAlone looks for errors in a file, with no driver.
func (b cppBuild) checkAlone(name string) command {
	return b.compiler("-fsyntax-only", "-Dmain="+renamedMain, name)
}

// checksWithHeaders puts the headers after the solution, and then before it. Neither
// place serves all: its macros can break a header, and a header can clash with its names.
func (b cppBuild) checksWithHeaders() []command {
	return []command{
		b.compiler("-fsyntax-only", "-DCENTICOL_WITH_HEADERS", b.driver),
		b.compiler("-fsyntax-only", "-include", "string", "-include", "vector", b.driver),
	}
}

func (b cppBuild) compileAll(more ...string) []command {
	return slices.Concat([]command{b.compile(more...)}, b.compileHelpers(more...))
}

func (b cppBuild) compile(more ...string) command {
	return append(b.compiler("-c", "-o", "solution.o", b.driver), more...)
}

func (b cppBuild) compileHelpers(more ...string) []command {
	var steps []command
	for i, name := range b.helpers {
		step := b.compiler("-c", "-o", b.objectOf(name), "-Dmain="+helpersMain(i), filepath.Join(b.folder, name))
		steps = append(steps, append(step, more...))
	}
	return steps
}

// helpersMain names the main of the helper at index i. Any number of them may have one.
func helpersMain(i int) string { return fmt.Sprintf("centicol_helper%d_main", i) }

func (b cppBuild) objectOf(helper string) string { return b.workspace.path(helper + ".o") }

func (b cppBuild) link(program string, more ...string) command {
	// more comes first, as it may name the watchdog.
	step := append(b.compiler(more...), "-o", b.workspace.path(program), "solution.o", "driver.o")
	for _, name := range b.helpers {
		step = append(step, b.objectOf(name))
	}
	return step
}

// compiler forgives what old contest files and Visual Studio's need. That includes main()
// with no type, which GCC takes as it is, but not once it is renamed.
func (b cppBuild) compiler(args ...string) command {
	return append(b.strictCompiler(permissive), args...)
}

func (b cppBuild) strictCompiler(args ...string) command {
	const (
		noWarnings = "-w"              // they would push the first error out of a report
		fewErrors  = "-fmax-errors=20" // GCC takes minutes to list every error in a file of junk
	)
	compiler := command{"c++", b.standard, "-O2", "-pthread", noWarnings, fewErrors}
	if b.folder != "" {
		compiler = append(compiler, "-iquote", b.folder)
	}
	return append(compiler, args...)
}
