package cases

import (
	"fmt"
	"testing"
)

// packedKeys holds memo keys that have no room for a long line.
var packedKeys = map[string]func(key uint64, cell, color int) uint64{
	"2 bits a cell in 64":          func(key uint64, _, color int) uint64 { return key<<2 | uint64(color) },
	"2 bits a cell in 32":          func(key uint64, _, color int) uint64 { return uint64(uint32(key<<2) | uint32(color)) },
	"a decimal digit a cell in 32": func(key uint64, _, color int) uint64 { return uint64(uint32(key)*10 + uint32(color)) },
	"2 bits a cell, from the left": func(key uint64, cell, color int) uint64 { return key | uint64(color)<<(2*cell) },
	"2 bits a cell, with a wrap":   func(key uint64, cell, color int) uint64 { return key | uint64(color)<<(2*cell%64) },
	"a mask a color":               func(key uint64, _, color int) uint64 { return key<<1&^(1<<32) | colorBits[color] },
	"a mask a color, with a wrap":  func(key uint64, cell, color int) uint64 { return key | colorBits[color]<<(cell%32) },
}

// colorBits holds the lowest bit of each color's mask, in a key of two masks of 32 bits.
var colorBits = [3]uint64{0, 1, 1 << 32}

// memoEntry returns a search with a memo, which it clears for each call. pack adds a
// cell to a key.
func memoEntry(pack func(key uint64, cell, color int) uint64) solution {
	return func(input string) string {
		state, player := parsePosition(input)
		memo := map[[2]uint64]int{}
		var search func(player int) int
		search = func(player int) int {
			key := [2]uint64{0, uint64(player)}
			for cell, color := range state {
				key[0] = pack(key[0], cell, color)
			}
			if move, ok := memo[key]; ok {
				return move
			}
			best := -1
			for _, move := range (searcher{state: state}).legalMoves(player) {
				state[move] = player
				reply := search(3 - player)
				state[move] = 0
				if reply < 0 {
					best = move
					break
				}
			}
			memo[key] = best
			return best
		}
		return fmt.Sprint(search(player))
	}
}

func TestLongLinesOverflowPackedKeys(t *testing.T) {
	t.Parallel()
	const fits = 6 * 8 // the tests of 11 to 16 cells
	for seed := range seedCount() {
		long := longLines(newRand(seed))
		for name, pack := range packedKeys {
			if passesAll(memoEntry(pack), long) {
				t.Errorf("seed %d: a memo keyed by %s passes", seed, name)
			}
			if !passesAll(memoEntry(pack), long[:fits]) {
				t.Errorf("seed %d: a memo keyed by %s fails where its key fits, and so proves nothing", seed, name)
			}
		}
	}
}
