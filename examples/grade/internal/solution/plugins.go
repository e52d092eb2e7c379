package solution

import "regexp"

// TopCoder's editor plugins put a contestant's own tests between two markers, and
// cut that block out before they submit the file. Each pattern matches one plugin's
// markers, to the end of the line. Its group matches only in a block's first marker.
var pluginMarkers = []*regexp.Regexp{
	markerPattern("BEGIN CUT HERE", "END CUT HERE"),
	markerPattern("CUT begin", "CUT end"),
	markerPattern("BEGIN KAWIGIEDIT TESTING", "END KAWIGIEDIT TESTING"),
}

func markerPattern(begin, end string) *regexp.Regexp {
	return regexp.MustCompile(`(?://+|#+)[ \t]*(?:(` + begin + `)|` + end + `)\b[^\r\n]*`)
}

// blankPluginBlocks turns each such block into spaces. Every line keeps its number.
func blankPluginBlocks(text string) string {
	chars := []byte(text)
	for _, marker := range pluginMarkers {
		for _, b := range blocksOf(chars, marker) {
			for i := b.from; i < b.to; i++ {
				if chars[i] != '\r' && chars[i] != '\n' {
					chars[i] = ' '
				}
			}
		}
	}
	return string(chars)
}

// A block is the bytes from one marker through its partner.
type block struct{ from, to int }

// blocksOf pairs markers as if they were brackets, and returns the outermost pairs.
// A marker with no partner makes no block.
func blocksOf(text []byte, marker *regexp.Regexp) []block {
	var blocks []block
	var open []int // where each block without an end so far begins
	for _, match := range marker.FindAllSubmatchIndex(text, -1) {
		from, to, isBegin := match[0], match[1], match[2] >= 0
		if isBegin {
			open = append(open, from)
			continue
		}
		if len(open) == 0 {
			continue
		}
		b := block{open[len(open)-1], to}
		open = open[:len(open)-1]
		for len(blocks) > 0 && blocks[len(blocks)-1].from > b.from {
			blocks = blocks[:len(blocks)-1] // it lies inside b
		}
		blocks = append(blocks, b)
	}
	return blocks
}
