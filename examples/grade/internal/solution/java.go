package solution

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var java = language{
	tools: onPath("javac", "java"),
	methods: map[Game]method{
		Centipede: {"simulate", "class Centipede { String[] simulate(String[] screenLayout, int timeUnits) }"},
		LineCol:   {"getWinningMove", "class LineCol { int getWinningMove(int[] state, int player) }"},
	},
	plan:  planJava,
	trial: "class LineCol { int getWinningMove(int[] state, int player) { return 0; } }\n",

	defines:    definesInJava,
	packageOf:  func(text string) string { return packageIn(javaOutline(text)) },
	siblings:   []string{".java"},
	namesCopy:  `^COPY:|^Note: COPY |\(COPY:`,
	firstError: firstJavaError,

	// The driver's frames, and those of the JDK through which it reaches the solution.
	// In a watchdog's stack, a frame may start with its class loader.
	noise: []*regexp.Regexp{regexp.MustCompile(`(?m)(^\t+at (java|jdk|sun)\..*\n)*^\t+at (app//)?centicol_driver\.Driver\..*\n`)},
}

func planJava(r reading, g Game, _ workspace) plan {
	const (
		noPerfFile = "-XX:-UsePerfData" // a JVM that is killed would leave one in /tmp
		quickStart = "-XX:TieredStopAtLevel=1"
		deepStack  = "-Xss32m"            // a solution may recurse once for each step of a cycle
		english    = "-Duser.language=en" // for javac alone, as it would change what a solution does
	)
	outline := javaOutline(r.text)
	class := string(g)
	if name := packageIn(outline); name != "" {
		class = name + "." + class
	}
	copyName := javaCopyType(outline, r.path, g) + ".java"

	// With no -sourcepath, javac finds sources on the class path, and a stale class must not hide
	// one. The folder cannot be a -sourcepath, as a module-info.java in it would then apply.
	sources := command{"-sourcepath", "."}
	if r.folder != "" {
		sources = command{"-Xprefer:source"}
	}
	recipeWith := func(classPath string) recipe {
		return recipe{steps: []command{slices.Concat(
			command{"javac", "-J" + noPerfFile, "-J" + quickStart, "-J" + english, "-encoding", "UTF-8", "-nowarn", "-proc:none"},
			command{"-cp", classPath}, sources, command{"-d", ".", copyName, "centicol_driver/Driver.java"},
		)}}
	}

	// The teacher's class path comes second, as a class on it can hide one that the file
	// imports with a star: a List.class hides java.util.List.
	ownPath := javaClassPath("", r.folder)
	classPath := javaClassPath(os.Getenv("CLASSPATH"), r.folder)
	recipes := []recipe{recipeWith(ownPath)}
	if classPath != ownPath {
		recipes = append(recipes, recipeWith(classPath))
	}
	return plan{
		files:       map[string]string{copyName: r.text},
		copyName:    copyName,
		recipes:     recipes,
		prefers:     prefersClassPath,
		trialRecipe: len(recipes) - 1, // so that a broken jar fails it
		run:         command{"java", noPerfFile, deepStack, "-cp", classPath, "centicol_driver.Driver", string(g), class},
		env:         []string{"LC_ALL=C.UTF-8"}, // each class is a file, and its name may not be ASCII
	}
}

// javaCopyType returns the type for which the copy is named: the public one, whichever that
// is. Of several, it is the one that has the file's name, or else the game's, so that javac
// blames the others.
func javaCopyType(outline, path string, g Game) string {
	var public []string
	for _, match := range javaPublicClass.FindAllStringSubmatch(outline, -1) {
		public = append(public, match[1])
	}
	filesName := stemOf(path)
	switch {
	case slices.Contains(public, filesName):
		return filesName
	case slices.Contains(public, string(g)) || len(public) == 0:
		return string(g)
	}
	return public[0]
}

// javaClassPath returns the workspace, each entry of the teacher's class path, and the folder
// if there is one. An empty entry means the grader's own directory.
func javaClassPath(teachers, folder string) string {
	entries := []string{"."}
	for _, entry := range filepath.SplitList(teachers) {
		entries = append(entries, absolute(entry))
	}
	if folder != "" {
		entries = append(entries, folder)
	}
	return strings.Join(entries, string(filepath.ListSeparator))
}

var (
	javaCommentOrLiteral = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaPackage          = regexp.MustCompile(`\bpackage\s([^;]+);`)
	javaClass            = regexp.MustCompile(`\b(?:class|interface|enum|record)\s+([\pL\pM\pN_$]+)`)
	javaPublicClass      = regexp.MustCompile(`\bpublic\s[^;}]*?` + javaClass.String())
)

// packageIn returns the name of an outline's package, or "".
func packageIn(outline string) string {
	match := javaPackage.FindStringSubmatch(outline)
	if match == nil {
		return ""
	}
	return strings.Join(strings.Fields(match[1]), "")
}

func definesInJava(text string, g Game) bool {
	matches := javaClass.FindAllStringSubmatch(javaOutline(text), -1)
	return slices.ContainsFunc(matches, func(match []string) bool { return match[1] == string(g) })
}

// javaOutline returns Java source without comments, literals or the insides of braces.
func javaOutline(text string) string {
	var outline strings.Builder
	depth := 0
	for _, char := range javaCommentOrLiteral.ReplaceAllString(text, " ") {
		if char == '}' {
			depth--
		}
		if depth == 0 {
			outline.WriteRune(char)
		}
		if char == '{' {
			depth++
		}
	}
	return outline.String()
}
