package solution

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"
)

// In C++ and Go, a driver shares a scope with the author's code. Each list below holds
// what released drivers have taken from that scope. To add to one can fail a right file.

func TestCppDriversTakeNoNewName(t *testing.T) {
	released := map[Game]string{
		Centipede: "char class const constexpr else for if int is_default_constructible_v long namespace return " +
			"std template typedef vector void data length string unsigned",
		LineCol: "char class const constexpr else for if int is_default_constructible_v long namespace return " +
			"std template typedef vector void new push_back static",
	}
	for game, words := range released {
		for _, word := range strings.Fields(strings.ReplaceAll(undefineMacros(game), "#undef", "")) {
			if !strings.HasPrefix(word, "centicol_") && !slices.Contains(strings.Fields(words), word) {
				t.Errorf("the driver of %s uses %q, which may be the author's", game, word)
			}
		}
	}
}

func TestGoDriversTakeNoNewName(t *testing.T) {
	const inBoth = "main driverCall driverDebug driverFmt driverOS driverStrings append byte int nil panic string"
	released := map[Game]string{Centipede: inBoth, LineCol: inBoth + " driverStrconv len make"}
	for game, words := range released {
		for _, name := range sharedNames(t, game) {
			if !strings.HasPrefix(name, "centicol") && !slices.Contains(strings.Fields(words), name) {
				t.Errorf("the drivers of %s use %q, which may be the author's", game, name)
			}
		}
	}
}

// sharedNames lists the names that the drivers in a judged Go build declare outside their
// functions, import under, or take from Go's own.
func sharedNames(t *testing.T, game Game) []string {
	files := token.NewFileSet()
	var parsed []*ast.File
	for _, arg := range planGo(reading{}, game, "").recipes[0].steps[0] {
		text, err := drivers.ReadFile("drivers/" + arg)
		if err != nil {
			continue // it is no driver
		}
		file, err := parser.ParseFile(files, arg, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		parsed = append(parsed, file)
	}

	// With no importer and no solution there are errors, but each name still gets its scope.
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}, Scopes: map[ast.Node]*types.Scope{}}
	pkg, _ := (&types.Config{Error: func(error) {}}).Check("main", files, parsed, info)
	names := pkg.Scope().Names()
	for _, file := range parsed {
		names = append(names, info.Scopes[file].Names()...)
	}
	for _, object := range info.Uses {
		if object.Parent() == types.Universe {
			names = append(names, object.Name())
		}
	}
	if !slices.Contains(names, "driverCall") {
		t.Fatalf("found no driver among %q", names)
	}
	return names
}
