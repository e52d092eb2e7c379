package solution

import "regexp"

// lineDirective matches a #line with a number, and perhaps a name. Its group is what follows:
// the line's end, or the start of a comment, which may hold the end of another.
var lineDirective = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*line[ \t]+\d+[ \t]*(?:"[^"\r\n]*"[ \t]*)?(//|\r|$)`)

// withoutLineDirectives makes every tool name the line that the author's editor shows.
// TopCoder's FileEdit plugin writes a #line into each file, and its number drifts.
func withoutLineDirectives(text string) string {
	return lineDirective.ReplaceAllString(text, "$1")
}

// mayNeedDirective matches the start of a raw string, which may hold a #line, and each way
// to read what one sets. A false match costs only the time of one more reading.
var mayNeedDirective = regexp.MustCompile(`R"|__LINE__|__FILE_|__builtin_(LINE|FILE)|source_location`)

// withEditorsLines blanks each #line in the readings. After them it lists, as they were,
// those that may need one. These can only pass, as their reports would name other lines.
func withEditorsLines(readings []reading) []reading {
	var blanked, asWritten []reading
	for _, r := range readings {
		plain := r
		plain.text = withoutLineDirectives(r.text)
		blanked = append(blanked, plain)
		if plain.text != r.text && mayNeedDirective.MatchString(r.text) {
			r.canOnlyPass = true
			asWritten = append(asWritten, r)
		}
	}
	return append(blanked, asWritten...)
}
