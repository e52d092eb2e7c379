//go:build unix

package proc

import (
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// These tests only choose, from made-up tables. They send no signal.

func TestGroupsToKill(t *testing.T) {
	const leader, own = 100, 50
	others := []processRow{{1, 0, 1, 1}, {2, 0, 0, 0}, {40, 1, 40, 40}, {own, 40, own, 40}, {51, own, 51, 40}, {60, 1, 60, 60}}
	for name, test := range map[string]struct {
		family []processRow
		want   []int
	}{
		"gone already":                {nil, []int{100}},
		"alone":                       {[]processRow{{100, own, 100, 100}}, []int{100}},
		"a child in its own group":    {[]processRow{{101, 100, 101, 100}}, []int{100, 101}},
		"an orphan, its leader gone":  {[]processRow{{103, 1, 102, 100}}, []int{100, 103, 102}},
		"an orphan of a new session":  {[]processRow{{103, 1, 103, 101}, {101, 100, 101, 101}}, []int{100, 101, 103}},
		"a daemon":                    {[]processRow{{102, 1, 101, 101}}, []int{100}},
		"a child in group 0":          {[]processRow{{101, 100, 0, 100}}, []int{100, 101}},
		"a child in group 1":          {[]processRow{{101, 100, 1, 100}}, []int{100, 101}},
		"a child in a negative group": {[]processRow{{101, 100, -60, 100}}, []int{100, 101}},
		"a child in the grader's":     {[]processRow{{101, 100, own, 40}}, []int{100, 101}},
		"parents in a ring":           {[]processRow{{100, 101, 100, 100}, {101, 100, 100, 100}}, []int{100, 101}},
	} {
		if diff := cmp.Diff(test.want, groupsToKill(slices.Concat(others, test.family), leader, own)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
	if got := groupsToKill([]processRow{{101, 100, 101, 100}}, leader, own); !slices.Equal(got, []int{leader}) {
		t.Errorf("a table without the grader gives %v, want the leader alone", got)
	}
	for _, leader := range []int{-1, 0, 1, own} {
		if got := groupsToKill(others, leader, own); got != nil {
			t.Errorf("leader %d gives %v, want nothing", leader, got)
		}
	}
}

func TestNoTableBreaksTheInvariant(t *testing.T) {
	if os.Getenv("RAPID_SEED") == "" {
		flag.Set("rapid.seed", "1")
	}
	id := rapid.IntRange(-1, 8)
	row := rapid.Custom(func(t *rapid.T) processRow {
		return processRow{id.Draw(t, "id"), id.Draw(t, "parent"), id.Draw(t, "group"), id.Draw(t, "session")}
	})
	rapid.Check(t, func(t *rapid.T) {
		grader := row.Draw(t, "grader")
		table := append([]processRow{grader}, rapid.SliceOf(row).Draw(t, "others")...)
		for _, group := range groupsToKill(table, id.Draw(t, "leader"), grader.id) {
			if group <= 1 || group == grader.group {
				t.Fatalf("chose group %d", group)
			}
		}
	})
}

func TestParseStat(t *testing.T) {
	for _, name := range []string{"sh", "", "a b", "x) S 1 1 1 (y", "\n"} {
		if got, ok := parseStat("7 (" + name + ") S 4 5 6 0 -1\n"); !ok || got != (processRow{7, 4, 5, 6}) {
			t.Errorf("the name %q gives %v, %t", name, got, ok)
		}
	}
	for _, stat := range []string{"", "7 (sh", "7 (sh) S 4 5", "x (sh) S 4 5 6"} {
		if got, ok := parseStat(stat); ok {
			t.Errorf("%q gives %v, want it refused", stat, got)
		}
	}
}
