package solution

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const separator = string(filepath.Separator)

// A folder is a directory that goes last on a search path, for a language's own tools to find
// the helpers in: the author's other files. The zero value is none. Nothing is written in one.
type folder struct {
	dir   string
	under string // the path of a package, if dir holds its files but lacks its name
}

// folderOf returns the folder with which a reading may be tried, if there is one. A file that
// does not define the class gets none, or a tester would pass on the solution beside it.
func folderOf(r reading, g Game, lang language) (f folder, ok bool) {
	if lang.defines == nil || !lang.defines(r.text, g) {
		return folder{}, false
	}
	dir := dirOf(r.path)
	f = folder{dir: dir}
	if lang.packageOf != nil {
		f = rootOf(dir, lang.packageOf(r.text))
	}
	return f, holdsMore(f.dir, dir)
}

// dirOf returns the directory of the file at path, absolute and through no link, or else "".
func dirOf(path string) string {
	dir, _ := filepath.Split(absolute(path))
	dir, _ = filepath.EvalSymlinks(dir) // after an error it is empty
	return dir
}

// absolute returns a path as it is meant in the grader's own directory.
func absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	dir, _ := os.Getwd()          // if that is gone, so is what the path names
	return dir + separator + path // filepath.Join would misread .. after a link
}

// rootOf returns the folder from which a package's name, such as edu.hw, leads to dir.
func rootOf(dir, packageName string) folder {
	if packageName == "" {
		return folder{dir: dir}
	}
	path := strings.ReplaceAll(packageName, ".", separator)
	if root, ok := strings.CutSuffix(dir, separator+path); ok {
		return folder{dir: filepath.Clean(root + separator)}
	}
	return folder{dir: dir, under: path}
}

// holdsMore reports whether root holds anything but one file in dir, and the way down to it.
func holdsMore(root, dir string) bool {
	entries, _ := os.ReadDir(dir) // a directory that cannot be listed shows nothing
	return len(entries) > 1 || dir != root && holdsMore(root, filepath.Dir(dir))
}

// linkInto returns the path by which the tools in a workspace reach the folder, or "" for none.
// That is through a link, as a class path can hold neither a colon nor a name that is not UTF-8.
func (f folder) linkInto(w workspace) string {
	if f.dir == "" {
		return ""
	}
	if err := w.link(filepath.Join(folderMark, f.under), f.dir); err != nil {
		return f.dir // on Windows, few users may make a link
	}
	return folderMark
}

// cppHelpersOf returns the names of the files to link with a reading: those beside it that have
// a header of their own name, as a tester does not. It leaves out another solution, and a file
// that is compiled by an #include: the reading's or, as for a template, its own header's.
func cppHelpersOf(r reading, g Game) []string {
	dir := dirOf(r.path)
	textOf := func(name string) string {
		text, _ := readUpToLimit(filepath.Join(dir, name)) // the compiler will say what is wrong
		return string(text)
	}
	names := filesIn(dir)
	var helpers []string
	for _, name := range names {
		header := cppHeaderOf(name, names)
		if header == "" || name == filepath.Base(r.path) {
			continue
		}
		isIncluded := includes(r.text, name) || includes(textOf(header), name)
		if !isIncluded && !definesInCpp(textOf(name), g) {
			helpers = append(helpers, name)
		}
	}
	return helpers
}

// cppHeaderOf returns the one of names that is a C++ source's header, or "".
func cppHeaderOf(source string, names []string) string {
	if !slices.Contains(cppSources, extensionOf(source)) {
		return ""
	}
	for _, name := range names {
		if stemOf(name) == stemOf(source) && slices.Contains(cppHeaders, extensionOf(name)) {
			return name
		}
	}
	return ""
}

// hasSiblings reports whether other source files lie beside the one at path, of which
// it might need one.
func hasSiblings(path string, lang language) bool {
	return slices.ContainsFunc(filesIn(dirOf(path)), func(name string) bool {
		return name != filepath.Base(path) && slices.Contains(lang.siblings, extensionOf(name))
	})
}

// filesIn returns the names of a directory's regular files. It leaves out hidden ones, such
// as the ._Board.cpp and ._Board.h that a Mac adds to an archive.
func filesIn(dir string) []string {
	entries, _ := os.ReadDir(dir) // a directory that cannot be listed shows nothing
	var names []string
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(dir, entry.Name())) // which follows a link
		if err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}
