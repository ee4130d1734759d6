package tui

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"daehwa/chat/agent/internal/agenttest"
)

const (
	pageRows   = height - tabRows - 5 // the folder, the input box and the status line
	bannerRows = 4
)

// The fake is a small imitation of Copilot. Its first argument is its folder.
func TestMain(m *testing.M) {
	agenttest.Main(m, func(args []string) {
		if err := os.Chdir(args[0]); err != nil {
			panic(err)
		}
		runFake(args[1:])
	})
}

// A fake obeys the first word of each message, and says any other message back.
// Like Copilot, it takes Enter or a digit at a dialog for a choice.
type fake struct {
	transcript []string
	input      string
	busy       bool
	scrolled   int // rows up
	picker     bool
	dialog     []string
	decide     func(approved bool)
	lagging    bool
	later      chan func()
	painted    [height]string
}

func runFake(args []string) {
	if slices.Contains(args, "crash") {
		fmt.Println("error: unknown option 'crash'")
		os.Exit(2)
	}
	_, _ = term.MakeRaw(0)
	f := &fake{later: make(chan func(), 1), picker: slices.Contains(args, "picker")}
	f.say("an old reply")
	if slices.Contains(args, "distrust") {
		f.ask([]string{trustTitle}, func(bool) {})
	}
	fmt.Print(ansi.SetModeAltScreenSaveCursor)
	keys := make(chan string, height)
	go readKeys(keys)
	for f.paint(); ; f.paint() {
		select {
		case key := <-keys:
			for f.press(key); key == wheelUp && len(keys) > 0; f.press(key) { // one frame for a spin of the wheel
				key = <-keys
			}
		case do := <-f.later:
			do()
		}
	}
}

func readKeys(keys chan<- string) {
	for in := bufio.NewReader(os.Stdin); ; {
		r, _, err := in.ReadRune()
		if err != nil {
			os.Exit(0)
		}
		key := string(r)
		if key == keyEsc && in.Buffered() > 0 {
			for r != '~' && r != 'M' {
				r, _, _ = in.ReadRune()
				key += string(r)
			}
		}
		for strings.HasPrefix(key, ansi.BracketedPasteStart) && !strings.HasSuffix(key, ansi.BracketedPasteEnd) {
			rest, _ := in.ReadString('~')
			key += rest
		}
		keys <- key
	}
}

func (f *fake) press(key string) {
	switch {
	case f.picker:
		_ = os.WriteFile("typed", []byte(key), 0o600)
	case f.dialog != nil:
		if key == keyEsc || key == keyEnter || key == "1" {
			f.dialog = nil
			f.decide(key != keyEsc)
		} else {
			_ = os.WriteFile("typed", []byte(key), 0o600)
		}
	case key == keyClear:
		f.transcript, f.scrolled = nil, 0
	case key == keyPageUp:
		f.scroll(pageRows)
	case key == keyPageDown:
		f.scroll(-pageRows)
	case key == wheelUp:
		if !slices.Contains(os.Args, "--no-mouse") {
			f.scroll(wheelRows)
		}
	case key == keyBackspace:
		f.input = f.input[:max(len(f.input)-1, 0)]
	case key == keyCancel:
		if f.input = ""; !slices.Contains(f.transcript, " ● deaf") {
			f.work(false)
		}
	case key == keyEnter:
		f.submit(strings.TrimSpace(f.input))
	default:
		f.input += strings.TrimSuffix(strings.TrimPrefix(key, ansi.BracketedPasteStart), ansi.BracketedPasteEnd)
	}
}

func (f *fake) submit(text string) {
	f.input = ""
	word, rest, _ := strings.Cut(text, " ")
	if f.picker = word == "/model"; word[0] == '/' {
		return
	}
	f.add("❯", word+"    12:34")
	f.work(true)
	switch word {
	case "count":
		count, _ := strconv.Atoi(rest)
		f.say(numbered(count))
	case "repeat":
		count, _ := strconv.Atoi(rest)
		f.say(repeated(count))
	case "run":
		f.ask(strings.Split(rest, "\n"), func(approved bool) {
			f.add("$", "Shell touch")
			if approved {
				_ = os.WriteFile("made", nil, 0o600)
			}
			f.say(fmt.Sprint("approved: ", approved))
			f.work(false)
		})
		return
	case "stall":
		f.say(rest)
		return
	case "fail":
		f.add("✗", "400 no such model")
	case "die":
		fmt.Print(ansi.ResetModeAltScreenSaveCursor, "out of memory\r\n")
		os.Exit(3)
	case "lag": // paints the rest only when it next hears a key
		f.say("first")
		f.work(false)
		f.paint()
		f.say("last")
		f.lagging = true
		return
	case "later":
		f.say("soon")
		go func() {
			for _, err := os.Stat("now"); err != nil; _, err = os.Stat("now") {
				<-time.After(time.Millisecond)
			}
			f.later <- func() { f.say("the job has finished") }
		}()
	case "arguments":
		f.say(strings.Join(os.Args[3:], " "))
	case "size":
		f.say(fmt.Sprint(len(text), " bytes"))
	default:
		f.say(text)
	}
	f.work(false)
}

func (f *fake) scroll(rows int) {
	f.scrolled = max(min(f.scrolled+rows, bannerRows+len(f.transcript)-pageRows), 0)
}

func (f *fake) say(text string) { f.add("●", text) }

func (f *fake) add(mark, text string) {
	f.transcript = append(f.transcript, strings.Split(" "+mark+" "+strings.ReplaceAll(text, "\n", "\n   ")+"\n", "\n")...)
}

func (f *fake) ask(lines []string, decide func(bool)) {
	f.dialog, f.decide = slices.Concat(lines, []string{"", "❯ 1. Yes", "  2. No (Esc)", "", "esc to cancel"}), decide
}

func (f *fake) work(busy bool) {
	if f.busy = busy; busy {
		fmt.Print("\x1b]9;4;3;0\a")
	} else {
		fmt.Print("\x1b]9;4;0;0\a")
	}
}

func (f *fake) paint() {
	if f.lagging {
		f.lagging = false
		return
	}
	rule, cursor := strings.Repeat("─", columns), ansi.HideCursor
	var bottom []string
	switch {
	case f.picker:
		bottom = []string{" " + rule[3:], " ❯  Search models…", " " + rule[3:], " esc to cancel"}
	case f.dialog != nil:
		bottom = []string{"╭──╮"}
		for _, line := range f.dialog {
			bottom = append(bottom, "│ "+line+" │")
		}
		bottom = append(bottom, "╰──╯")
	default:
		shown := f.input
		if len(shown) > 100 || strings.Contains(shown, "\n") {
			shown = fmt.Sprintf("[Paste of %d bytes]", len(shown))
		}
		bottom = []string{" /project", rule, "❯ " + shown, rule, " ? help    mock"}
		cursor = ansi.CursorPosition(3, height-2) + ansi.ShowCursor
	}
	room := max(height-tabRows-len(bottom), 0)
	visible := append(slices.Repeat([]string{"  Copilot"}, bannerRows), f.transcript...)
	visible = visible[max(len(visible)-room-f.scrolled, 0):]
	rows := make([]string, tabRows+room)
	rows[0] = " [Current]"
	copy(rows[tabRows:], visible)
	rows = append(rows, bottom...)
	fmt.Print(ansi.SetModeSynchronizedOutput, f.repaint(rows[len(rows)-height:]), cursor, ansi.ResetModeSynchronizedOutput)
}

// repaint returns the output that changes the screen to rows. It rewrites only the
// cells that were or will be in use: clearing so large a window is slow.
func (f *fake) repaint(rows []string) string {
	var output strings.Builder
	for y, text := range rows {
		if old := f.painted[y]; text != old {
			output.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseCharacter(ansi.StringWidth(old)) + text)
			f.painted[y] = text
		}
	}
	return output.String()
}
