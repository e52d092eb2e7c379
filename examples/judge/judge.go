package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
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
	if value := f["name"]; value != nil && string(value) != "null" {
		var nameErr error
		name, nameErr = parseString("name", value)
		err = cmp.Or(err, nameErr)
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
	got, fault := parseList("answer", f["answer"], parseString)
	if fault == nil {
		fault = c.CheckFrame(time, got)
	}
	r := rule(f, c.Frame(time), fault)
	if _, trap := c.CycleLength(); trap != nil {
		r.Reason = strings.TrimPrefix(r.Reason+"; "+trap.Error(), "; ")
	}
	return r, nil
}

func judgeLineCol(f fields) (ruling, error) {
	player, playerErr := parseInt("player", f["player"])
	state, listErr := parseList("state", f["state"], parseInt)
	if err := cmp.Or(playerErr, listErr, centicol.ValidateState(state, player)); err != nil {
		return ruling{}, err
	}
	got, fault := parseInt("answer", f["answer"])
	if fault == nil {
		fault = centicol.CheckMove(state, player, got)
	}
	return rule(f, centicol.GetWinningMove(state, player), fault), nil
}
