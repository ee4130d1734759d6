package event

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

const (
	tailLines = 5               // of a folded call's output
	longCall  = 2 * time.Second // a shorter one's time is not shown
)

func tool(t *chat.Tool, open bool, elapsed time.Duration) document {
	d := document{func(p *page) { p.add(stateMark(stateOf(t)), p.headline(t), outcome(t, elapsed)) }}
	if open {
		return append(d, sections(inputs(t, true), diffs(t), output(t.Output))...)
	}
	return append(d, func(p *page) {
		state := stateOf(t)
		if state == chat.Waiting || state == chat.Running || state == chat.Done {
			p.diffStart(t)
		}
		if state == chat.Running || state == chat.Failed || state == chat.Stopped {
			p.outputTail(t.Output)
		}
	})
}

// sections joins those that are not empty, with a blank row between them.
func sections(all ...document) (d document) {
	for _, section := range all {
		if len(d) > 0 && len(section) > 0 {
			d = append(d, func(p *page) { p.add(gutter()) })
		}
		d = append(d, section...)
	}
	return d
}

// stateOf counts a command that ended badly as failed, whatever the agent says.
func stateOf(t *chat.Tool) chat.ToolState {
	if t.State == chat.Done && t.Exit != nil && *t.Exit != 0 {
		return chat.Failed
	}
	return t.State
}

func stateMark(state chat.ToolState) layout.Text {
	switch state {
	case chat.Running:
		return mark("▸", teal.Bold(true))
	case chat.Done:
		return mark("✓", green)
	case chat.Failed:
		return mark("✗", red.Bold(true))
	case chat.Refused:
		return mark("⊘", red)
	case chat.Stopped:
		return mark("▪", faint)
	}
	return mark("◦", faint)
}

// headline names a call, and the size of its change.
func (p *page) headline(t *chat.Tool) layout.Text {
	line := p.passage(callName(t), plain)
	if len(t.Diffs) > 0 {
		line = layout.Join(line, changeCounts(t.Diffs...))
	}
	return line
}

func callName(t *chat.Tool) string {
	summary := t.Summary()
	switch {
	case t.Command != "":
		return "$ " + summary
	case len(t.Diffs) == 1 && !strings.Contains(summary, t.Diffs[0].Path):
		return summary + " · " + t.Diffs[0].Path
	}
	return summary
}

// outcome says how long a call took, and how it ended if it did not succeed.
func outcome(t *chat.Tool, elapsed time.Duration) layout.Text {
	var end layout.Text
	if elapsed >= longCall {
		end = layout.Styled(" · "+elapsed.String(), faint)
	}
	var how layout.Text
	switch {
	case t.Exit != nil && *t.Exit != 0:
		how = layout.Styled(fmt.Sprintf(words.Exit, *t.Exit), red)
	case t.State == chat.Failed:
		how = layout.Styled(words.Failed, red)
	case t.State == chat.Refused:
		how = layout.Styled(words.Refused, red)
	case t.State == chat.Stopped:
		how = layout.Styled(words.Stopped, faint)
	default:
		return end
	}
	return layout.Join(end, layout.Styled(" · ", faint), how)
}

// inputs shows every input of a call, but none that the headline gives exactly.
// Unless open, it only names those that the diff shows.
func inputs(t *chat.Tool, open bool) (d document) {
	var folded []string
	summary := t.Summary()
	isInput := slices.ContainsFunc(t.Input, func(f chat.Field) bool { return f.Value == t.Command })
	if t.Command != "" && t.Command != summary && !isInput {
		d = text("$ "+t.Command, plain)
	}
	for _, f := range t.Input {
		switch {
		case t.Command == summary && f.Value == summary:
		case f.InDiff && !open:
			folded = append(folded, f.Name)
		case len(f.Value) > maxRowBytes || strings.Contains(f.Value, "\n"):
			d = append(d, func(p *page) { p.add(gutter(), p.passage(f.Name+":", faint)) })
			for _, part := range blockSources(f.Value) {
				d = append(d, func(p *page) { p.text(layout.Join(gutter(), layout.Styled("│ ", faint)), part, plain) })
			}
		default:
			d = append(d, func(p *page) { p.add(gutter(), p.passage(f.Name+": ", faint), p.passage(f.Value, plain)) })
		}
	}
	if len(folded) > 0 {
		d = append(d, text(fmt.Sprintf(words.InDiff, strings.Join(folded, ", ")), faint)...)
	}
	return d
}

// colours matches the sequences with which a command colours and clears a line.
var colours = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;:]*[mK]") })

func uncoloured(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	return colours().ReplaceAllString(s, "")
}

func output(s string) (d document) {
	for _, part := range blockSources(s) {
		d = append(d, func(p *page) { p.text(gutter(), uncoloured(part), faint) })
	}
	return d
}

// outputTail shows the last lines of output, at a cost that does not grow with it.
func (p *page) outputTail(output string) {
	end := output[max(len(output)-layout.MaxBlockBytes, 0):]
	lines := strings.Split(strings.Trim(end, "\r\n"), "\n")
	if len(lines) > tailLines || len(end) < len(output) {
		p.addRow(gutter(), words.EarlierOutput, faint)
	} else if len(lines) == 1 && strings.TrimSpace(lines[0]) == "" {
		return
	}
	for _, line := range lines[max(len(lines)-tailLines, 0):] {
		line = strings.TrimRight(line, "\r")
		line = line[strings.LastIndexByte(line, '\r')+1:] // a progress bar's last state
		p.addRow(gutter(), uncoloured(line), plain)
	}
}
