package proc

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
)

// A family is a session, and the sessions that its processes have opened.
type family struct{ sessions map[int]bool }

func newFamily(leader int) family { return family{map[int]bool{leader: true}} }

// orphans returns the family of a program whose parent has died. leader is 0 if
// unknown. It may have exited too, so the sessions that it opened are found by
// the tag in their environment.
func orphans(leader int, tag string) family {
	f := family{map[int]bool{}}
	if leader > 0 {
		f.sessions[leader] = true
	}
	for pid, stat := range living() {
		if stat.Session != pid {
			continue
		}
		if env, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid)); bytes.Contains(env, []byte(tag)) {
			f.sessions[pid] = true
		}
	}
	return f
}

// ownProgram returns a path that runs this program, even if its file has been replaced.
func ownProgram() (string, error) { return "/proc/self/exe", nil }

// living returns every process but zombies, by its ID.
func living() map[int]Stat {
	entries, _ := os.ReadDir("/proc")
	all := map[int]Stat{}
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if stat, err := ReadStat(pid); err == nil && stat.State != 'Z' {
				all[pid] = stat
			}
		}
	}
	return all
}

// groups returns the process groups that still have a living member. A shell
// gives each job a group of its own.
func (f family) groups() (groups []int) {
	all := living()
	for known := 0; known < len(f.sessions); {
		known = len(f.sessions)
		for _, stat := range all {
			if parent, ok := all[stat.Parent]; ok && f.sessions[parent.Session] {
				f.sessions[stat.Session] = true
			}
		}
	}
	for _, stat := range all {
		if f.sessions[stat.Session] && stat.Group > 1 && !slices.Contains(groups, stat.Group) {
			groups = append(groups, stat.Group)
		}
	}
	return groups
}

// A Stat is the start of /proc/PID/stat.
type Stat struct {
	State                  rune
	Parent, Group, Session int
}

// ReadStat fails for a process that is gone.
func ReadStat(pid int) (s Stat, err error) {
	line, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err == nil { // the name, in parentheses, may hold anything
		_, err = fmt.Sscanf(string(line[bytes.LastIndexByte(line, ')')+1:]), " %c %d %d %d", &s.State, &s.Parent, &s.Group, &s.Session)
	}
	return s, err
}
