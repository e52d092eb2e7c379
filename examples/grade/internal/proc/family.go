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

// groupsToKill returns the process groups to kill so that the leader's whole family
// ends. The leader's own group comes first. The family is the leader, each member's
// children, and every process in a session that a member leads.
//
// Invariant: whatever the table holds, each ID is above 1, and is not the group of
// the process self, the grader. To kill(2), group 0 means the grader's own, and group
// 1 means every process. The family is not followed through such an ID either, as
// that would lead to processes that the grader did not start.
func groupsToKill(table []processRow, leader, self int) []int {
	// The grader's group comes from the table, as Solaris and AIX lack syscall.Getpgid.
	// Without it only the leader's group is safe: isolate made that one anew.
	ownGroup := self
	if i := slices.IndexFunc(table, func(row processRow) bool { return row.id == self }); i >= 0 {
		ownGroup = table[i].group
	} else {
		table = nil
	}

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

// readProcessTable lists the running processes. On a system without the /proc of
// Linux, it finds none.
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
