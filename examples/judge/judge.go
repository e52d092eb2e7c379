package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/centicol/centicol"
)

type verdict string

const (
	answered verdict = "answered"
	accepted verdict = "accepted"
	wrong    verdict = "wrong"
	invalid  verdict = "invalid"
)

type ruling struct {
	Name     string          `json:"name,omitempty"`
	Verdict  verdict         `json:"verdict"`
	Expected json.RawMessage `json:"expected,omitempty"` // a frame or a move
	Reason   string          `json:"reason,omitempty"`
}

// judge rules on the text of one case. Even an invalid case keeps its name.
func judge(text json.RawMessage) ruling {
	f, keyErr := parseFields(text)
	name, nameErr := f.name()
	if err := cmp.Or(keyErr, nameErr); err != nil {
		return ruling{Name: name, Verdict: invalid, Reason: err.Error()}
	}
	r, err := judgeGame(f)
	if err != nil {
		return ruling{Name: name, Verdict: invalid, Reason: err.Error()}
	}
	r.Name = name
	return r
}

// judgeGame rules on a case of either game. An error means that the case is invalid.
func judgeGame(f fields) (ruling, error) {
	isCentipede := f.has("screenLayout") || f.has("timeUnits")
	isLineCol := f.has("state") || f.has("player")
	if isCentipede == isLineCol {
		return ruling{}, errors.New("missing or mixed keys: want screenLayout and timeUnits, or state and player")
	}
	if isCentipede {
		return judgeCentipede(f)
	}
	return judgeLineCol(f)
}

func judgeCentipede(f fields) (ruling, error) {
	layout, err := listField(f, "screenLayout", parseString)
	if err != nil {
		return ruling{}, err
	}
	c, err := centicol.NewCentipede(layout)
	if err != nil {
		return ruling{}, err
	}
	time, err := field(f, "timeUnits", parseInt)
	if err != nil {
		return ruling{}, err
	}
	if time < 0 {
		return ruling{}, fmt.Errorf("timeUnits is %d, must not be negative", time)
	}

	r := rule(f, c.Frame(time), func() error {
		frame, err := listField(f, "answer", parseString)
		if err != nil {
			return err
		}
		return c.CheckFrame(time, frame)
	})
	if _, trap := c.CycleLength(); trap != nil {
		r.addReason(trap)
	}
	return r, nil
}

func judgeLineCol(f fields) (ruling, error) {
	player, err := field(f, "player", parseInt)
	if err != nil {
		return ruling{}, err
	}
	state, err := listField(f, "state", parseInt)
	if err != nil {
		return ruling{}, err
	}
	if err := centicol.ValidateState(state, player); err != nil {
		return ruling{}, err
	}

	r := rule(f, centicol.GetWinningMove(state, player), func() error {
		move, err := field(f, "answer", parseInt)
		if err != nil {
			return err
		}
		return centicol.CheckMove(state, player, move)
	})
	return r, nil
}

// rule gives the verdict on a valid case. It calls checkAnswer only if there is an answer.
func rule[T int | []string](f fields, want T, checkAnswer func() error) ruling {
	expected, _ := json.Marshal(want) // cannot fail for these types
	if !f.has("answer") {
		return ruling{Verdict: answered, Expected: expected}
	}
	if err := checkAnswer(); err != nil {
		return ruling{Verdict: wrong, Expected: expected, Reason: err.Error()}
	}
	return ruling{Verdict: accepted, Expected: expected}
}

func (r *ruling) addReason(reason error) {
	if r.Reason != "" {
		r.Reason += "; "
	}
	r.Reason += reason.Error()
}
