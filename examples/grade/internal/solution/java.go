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
	if match := javaPackage.FindStringSubmatch(outline); match != nil {
		class = strings.Join(strings.Fields(match[1]), "") + "." + class
	}
	copyName := javaCopyType(outline, r.path, g) + ".java"
	recipeWith := func(classPath string) recipe {
		return recipe{steps: []command{{
			"javac", "-J" + noPerfFile, "-J" + quickStart, "-J" + english, "-encoding", "UTF-8", "-nowarn", "-proc:none",
			"-cp", classPath, "-sourcepath", ".", "-d", ".", copyName, "centicol_driver/Driver.java",
		}}}
	}

	// The teacher's class path comes second, as a class on it can hide one that the file
	// imports with a star: a List.class hides java.util.List.
	recipes := []recipe{recipeWith(workspaceOnly)}
	classPath := javaClassPath()
	if classPath != workspaceOnly {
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
	filesName := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	switch {
	case slices.Contains(public, filesName):
		return filesName
	case slices.Contains(public, string(g)) || len(public) == 0:
		return string(g)
	}
	return public[0]
}

const workspaceOnly = "."

// javaClassPath returns the workspace, and then each entry of CLASSPATH as it is meant
// in the grader's own directory. An empty entry means that directory.
func javaClassPath() string {
	dir, _ := os.Getwd() // if that is gone, so is what a relative entry names
	entries := []string{workspaceOnly}
	for _, entry := range filepath.SplitList(os.Getenv("CLASSPATH")) {
		if !filepath.IsAbs(entry) {
			entry = dir + string(filepath.Separator) + entry // filepath.Join would misread .. after a link
		}
		entries = append(entries, entry)
	}
	return strings.Join(entries, string(filepath.ListSeparator))
}

var (
	javaCommentOrLiteral = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaPackage          = regexp.MustCompile(`\bpackage\s([^;]+);`)
	javaPublicClass      = regexp.MustCompile(`\bpublic\s[^;}]*?\b(?:class|interface|enum|record)\s+([\pL\pM\pN_$]+)`)
)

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
