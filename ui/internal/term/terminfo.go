package term

import (
	"os"
	"slices"
	"sync"

	"github.com/gdamore/tcell/v2/terminfo"
)

const fallbackTerm = "xterm-256color"

// tview's own init runs infocmp for a TERM that tcell lacks. This one runs
// first, since Go orders independent packages by path, and supplies the name.
func init() {
	name := os.Getenv("TERM")
	if _, err := terminfo.LookupTerminfo(name); err == nil {
		return
	}
	if info, err := lookUpTerminfo(name); err == nil {
		info.Name, info.Aliases, info.XTermLike = name, nil, true
		terminfo.AddTerminfo(info)
	}
}

// terminfoLock guards tcell's shared descriptions, which a look-up may change.
var terminfoLock sync.Mutex

// lookUpTerminfo never runs infocmp, as tcell would for a name that it lacks. Nor
// does it let tcell derive one, such as xterm-truecolor: that alters the
// description it is derived from, for every other screen.
func lookUpTerminfo(name string) (*terminfo.Terminfo, error) {
	terminfoLock.Lock()
	defer terminfoLock.Unlock()
	if name == "" || !slices.Contains(terminfo.TerminfoNames(), name) {
		name = fallbackTerm
	}
	shared, err := terminfo.LookupTerminfo(name)
	if err != nil {
		return nil, err
	}
	own := *shared
	return &own, nil
}
