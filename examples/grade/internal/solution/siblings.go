package solution

import (
	"os"
	"path/filepath"
	"slices"
)

// hasSiblings reports whether other source files lie beside the one at path, of which
// it might need one.
func hasSiblings(path string, lang language) bool {
	entries, _ := os.ReadDir(filepath.Dir(path)) // a folder that cannot be listed shows none
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		isOther := !entry.IsDir() && entry.Name() != filepath.Base(path)
		return isOther && slices.Contains(lang.siblings, extensionOf(entry.Name()))
	})
}
