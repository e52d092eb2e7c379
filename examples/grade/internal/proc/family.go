//go:build unix

package proc

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A processRow holds the IDs of a running process.
type processRow struct{ id, parent, group, session int }

// groupsToKill returns the IDs that a process group in the leader's family can have,
// the leader's first. The family is the leader, each member's children, and all
// in a session that a member leads.
//
// Invariant: whatever the table holds, each ID is above 1, and is not ownGroup.
// To kill(2), group 0 means the grader's own, and group 1 means every process.
// Nor is the family followed through such an ID, as that leads to strangers.
func groupsToKill(table []processRow, leader, ownGroup int) []int {
	var ids []int
	add := func(id int) {
		if id > 1 && id != ownGroup && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	add(leader)
	for i := 0; i < len(ids); i++ {
		for _, row := range table {
			if row.parent == ids[i] || row.session == ids[i] {
				add(row.id)
				add(row.group)
			}
		}
	}
	return ids
}

// readProcessTable lists the processes in /proc: none, where there is no such thing.
func readProcessTable() []processRow {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // fails only for a bad pattern
	var table []processRow
	for _, path := range paths {
		stat, err := os.ReadFile(path)
		if err != nil {
			continue // it has just ended
		}
		if row, ok := parseStat(string(stat)); ok {
			table = append(table, row)
		}
	}
	return table
}

// parseStat reads "ID (NAME) STATE PARENT GROUP SESSION ...", where NAME can hold anything.
func parseStat(stat string) (row processRow, ok bool) {
	id, _, _ := strings.Cut(stat, "(")
	afterName := stat[strings.LastIndexByte(stat, ')')+1:]
	var state string
	_, err := fmt.Sscan(id+afterName, &row.id, &state, &row.parent, &row.group, &row.session)
	return row, err == nil
}
