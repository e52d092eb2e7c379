package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/centicol/centicol"
)

type verdict string

const answered, accepted, wrong, invalid verdict = "answered", "accepted", "wrong", "invalid"

type ruling struct {
	Name     string          `json:"name,omitempty"`
	Verdict  verdict         `json:"verdict"`
	Expected json.RawMessage `json:"expected,omitempty"` // a frame or a move
	Reason   string          `json:"reason,omitempty"`
}

// judge rules on the text of one case.
func judge(text json.RawMessage) ruling {
	f, err := parseFields(text)
	var name string
	if f["name"] != nil && json.Unmarshal(f["name"], &name) != nil {
		err = cmp.Or(err, mismatch("name", f["name"], "a string"))
	}
	centipede := f["screenLayout"] != nil || f["timeUnits"] != nil
	lineCol := f["state"] != nil || f["player"] != nil
	var r ruling
	switch {
	case err != nil:
	case centipede == lineCol:
		err = errors.New("missing or mixed keys: want screenLayout and timeUnits, or state and player")
	case centipede:
		r, err = judgeCentipede(f)
	default:
		r, err = judgeLineCol(f)
	}
	if err != nil {
		r = ruling{Verdict: invalid, Reason: err.Error()}
	}
	r.Name = name
	return r
}

// rule gives the verdict on a valid case. fault is what is wrong with its answer, if anything.
func rule[T int | []string](f fields, want T, fault error) ruling {
	expected, _ := json.Marshal(want) // cannot fail for these types
	switch {
	case f["answer"] == nil:
		return ruling{Verdict: answered, Expected: expected}
	case fault != nil:
		return ruling{Verdict: wrong, Expected: expected, Reason: fault.Error()}
	}
	return ruling{Verdict: accepted, Expected: expected}
}

func judgeCentipede(f fields) (ruling, error) {
	layout, listErr := parseList("screenLayout", f["screenLayout"], parseString)
	c, layoutErr := centicol.NewCentipede(layout)
	time, timeErr := parseInt("timeUnits", f["timeUnits"])
	if err := cmp.Or(listErr, layoutErr, timeErr); err != nil {
		return ruling{}, err
	} else if time < 0 {
		return ruling{}, fmt.Errorf("timeUnits is %d, must not be negative", time)
	}
	want := c.Frame(time)
	got, fault := parseList("answer", f["answer"], parseString)
	if fault == nil && !slices.Equal(got, want) {
		fault = explainFrame(c, time, got, want)
	}
	r := rule(f, want, fault)
	if _, trap := c.CycleLength(); trap != nil {
		r.Reason = strings.TrimPrefix(r.Reason+"; "+trap.Error(), "; ")
	}
	return r, nil
}

// explainFrame says how got differs from want, the frame at time.
func explainFrame(c *centicol.Centipede, time int, got, want []string) error {
	switch {
	case time > 0 && slices.Equal(got, c.Frame(time-1)):
		return errors.New("it is the frame of one time unit earlier")
	case time < math.MaxInt && slices.Equal(got, c.Frame(time+1)):
		return errors.New("it is the frame of one time unit later")
	case len(got) != len(want):
		return fmt.Errorf("wrong number of rows: %d, want %d", len(got), len(want))
	}
	r, i := 0, 0
	for got[r] == want[r] {
		r++
	}
	for i < min(len(got[r]), len(want[r])) && got[r][i] == want[r][i] {
		i++
	}
	at := func(row string) string {
		if i == len(row) {
			return "the end of the row"
		}
		return fmt.Sprintf("%.1q", row[i:])
	}
	return fmt.Errorf("row %d, column %d: found %s, want %s", r, i, at(got[r]), at(want[r]))
}

func judgeLineCol(f fields) (ruling, error) {
	player, playerErr := parseInt("player", f["player"])
	state, listErr := parseList("state", f["state"], parseInt)
	if err := cmp.Or(playerErr, listErr, centicol.ValidateState(state, player)); err != nil {
		return ruling{}, err
	}
	want := centicol.GetWinningMove(state, player)
	got, fault := parseInt("answer", f["answer"])
	if fault == nil && got != want {
		fault = explainMove(state, player, got, want)
	}
	return rule(f, want, fault), nil
}

// explainMove says why the answer is want and not got.
func explainMove(state []int, player, got, want int) error {
	switch {
	case got == centicol.NO_WINNING_MOVE:
		return fmt.Errorf("a win was missed: cell %d wins", want)
	case got < 0 || got >= len(state):
		return fmt.Errorf("cell %d is out of range: the state has length %d", got, len(state))
	case state[got] != centicol.UNCOLORED:
		return fmt.Errorf("cell %d is illegal: it is already colored", got)
	case !slices.Contains(centicol.LegalMoves(state, player), got):
		return fmt.Errorf("cell %d is illegal: it is next to the player's own color", got)
	}
	after := slices.Clone(state)
	after[got] = player
	if reply := centicol.GetWinningMove(after, centicol.BLUE+centicol.RED-player); reply != centicol.NO_WINNING_MOVE {
		return fmt.Errorf("cell %d loses, to the reply %d", got, reply)
	}
	return fmt.Errorf("cell %d wins, but is not the lowest: cell %d wins too", got, want)
}
