package main

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// math/big is the oracle. A number is read if it is whole and in range, and then exactly.
func TestNumbersAreExactOrRefused(t *testing.T) {
	zeros := strings.Repeat("0", 810)
	for _, sign := range []string{"", "-"} {
		for _, whole := range []string{"0", "2", "120", "2147483648", "9007199254740991", "9007199254740992", "9223372036854775807", "2" + zeros, "2" + zeros + "1"} {
			for _, fraction := range []string{"", ".0", ".5", ".050", "." + zeros, "." + zeros + "3"} {
				for _, exponent := range []string{"", "e0", "E1", "e+02", "e-1", "e15", "e16", "e-809", "e-810", "e-811", "e810", "e811", "e812"} {
					text := sign + whole + fraction + exponent
					exact, _ := new(big.Rat).SetString(text)
					want, refusal := strconv.Atoi(exact.RatString())
					readable := refusal == nil && (fraction+exponent == "" || exact.Num().BitLen() <= 53)
					if got, err := parseInt([]byte(text)); (err == nil) != readable || readable && got != want {
						t.Errorf("%s is read as %d, %v; want %d if readable: %t", text, got, err, want, readable)
					}
				}
			}
		}
	}
}

// With math/big, these would outlast the test's timeout.
func TestHugeNumbers(t *testing.T) {
	zeros := strings.Repeat("0", 30_000_000)
	for text, want := range map[string]int{"7." + zeros: 7, "7" + zeros + "e-30000000": 7, "0e" + zeros + "999999999999": 0} {
		if got, err := parseInt([]byte(text)); got != want || err != nil {
			t.Errorf("%.20s... is read as %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestCutItemAgreesWithUnmarshal(t *testing.T) {
	values := []string{`0`, `-1.5e3`, `null`, `""`, `"\\"`, `"\"],:{"`, `"\\\""`, `[]`, `{ }`, `[1, ["]"]]`, `{"a": {"}": [2, 3]}}`}
	for _, a := range values {
		for _, b := range values {
			for _, array := range []string{"[ ]", "[" + a + "]", "[" + a + "," + b + "]", "[\n" + a + " ,\t" + b + "\r]"} {
				want, got := []json.RawMessage{}, []json.RawMessage{}
				if err := json.Unmarshal([]byte(array), &want); err != nil {
					t.Fatal(err)
				}
				for item, rest := cutItem([]byte(array[1:])); len(item) > 0; item, rest = cutItem(rest) {
					got = append(got, item)
				}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s (-want +got):\n%s", array, diff)
				}
			}
		}
	}
}

// A long state costs its own memory, and nothing more for each cell.
func TestStateIsOneAllocation(t *testing.T) {
	f := fields{"state": []byte("[" + strings.Repeat("0,", 9999) + "0]")}
	if n := testing.AllocsPerRun(5, func() { listField(f, "state", parseInt) }); n > 1 {
		t.Errorf("reading 10,000 cells allocates %v times, want once", n)
	}
}
