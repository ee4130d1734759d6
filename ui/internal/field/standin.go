package field

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/skintone"
)

const (
	// firstStandIn opens Unicode's last private-use plane.
	firstStandIn = '\U00100000'
	maxStandIns  = 1 << 15
	// padding is a spacing mark: each one widens the cluster before it by a
	// cell, so the InputField moves over and deletes a wide token as one character.
	padding = "\u0903"
	// maxClusterBytes is just under the 40 that tview reads to find a cluster's end.
	maxClusterBytes = 36
)

// A standIn takes the place in the InputField of text that it cannot edit or
// show: a tab, a control or invisible character, a large paste.
type standIn struct {
	text   string
	breaks int
	label  []rune // drawn in reverse video, which no typed character is
}

// standIns maps between a draft and the content of its InputField.
type standIns struct {
	list   []standIn
	byText map[string]string
	// keepsLines leaves line breaks as they are. tview then lays out only the
	// line that a key edits.
	keepsLines bool
}

func needsStandIn(r rune) bool { return layout.Visible(r) != r || r >= firstStandIn || invisible(r) }

// invisible reports a character that takes no cell and does not join the one before.
func invisible(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	size, _ := layout.Cluster("a" + string(r))
	return size == 1 && layout.Width(string(r)) == 0
}

// encode returns the content for text: one token if it is longer than limit.
func (s *standIns) encode(text string, limit int) string {
	if len(text) > limit {
		return s.add(text, tokenLabel(text))
	}
	var content strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' && s.keepsLines:
			content.WriteRune(r)
		case r == '\n':
			content.WriteString(s.add("\n", "↵"))
		case r == '\t':
			content.WriteString(s.add("\t", "⇥"))
		case invisible(r) && layout.Visible(r) == r:
			content.WriteString(s.add(string(r), "◌"))
		case needsStandIn(r):
			content.WriteString(s.add(string(r), string(layout.Visible(r))))
		default:
			content.WriteRune(r)
		}
	}
	return skintone.Guard(content.String())
}

// encodeDraft returns the content for a whole draft. One that is too large keeps
// both ends editable, with its middle in tokens that can be deleted one by one.
func (s *standIns) encodeDraft(text string) string {
	const (
		maxWhole     = maxInline * 3 / 4 // which leaves room to type
		endBytes     = 1 << 10
		minTokenSize = 64 << 10
		maxTokens    = 64
	)
	if len(text) <= maxWhole {
		if content := s.encode(text, maxWhole); len(content) <= maxWhole {
			return s.encodeClusters(content)
		}
	}
	head, tail := runeStart(text, endBytes), runeStart(text, len(text)-endBytes)
	content := s.encode(text[:head], maxWhole)
	for middle := text[head:tail]; middle != ""; {
		size := runeStart(middle, max(minTokenSize, len(text)/maxTokens))
		content, middle = content+s.encode(middle[:size], 0), middle[size:]
	}
	return s.encodeClusters(content + s.encode(text[tail:], maxWhole))
}

// runeStart returns the first offset from at on that is between characters.
func runeStart(text string, at int) int {
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	return min(at, len(text))
}

// encodeClusters replaces the clusters that the caret could not stop beside.
func (s *standIns) encodeClusters(content string) string {
	var safe strings.Builder
	copied := 0
	for at := 0; at < len(content); {
		if content[at] == '\n' {
			at++
			continue
		}
		size, width := layout.Cluster(content[at:])
		if cluster := content[at : at+size]; width == 0 || size > maxClusterBytes || hidesStandIn(cluster) {
			safe.WriteString(content[copied:at])
			safe.WriteString(s.add(s.expand(cluster), "◌"))
			copied = at + size
		}
		at += size
	}
	if copied == 0 {
		return content
	}
	return s.encodeClusters(safe.String() + content[copied:]) // a new stand-in may join its neighbour
}

func hidesStandIn(cluster string) bool {
	return len(cluster) > utf8.UTFMax && indexStandIn(cluster[1:]) >= 0
}

// indexStandIn returns where the first one in content is, or -1. No other
// character of a content holds the byte that they start with.
func indexStandIn(content string) int { return strings.IndexByte(content, string(firstStandIn)[0]) }

func (s *standIns) add(text, label string) string {
	if content, ok := s.byText[text]; ok {
		return content
	}
	in := standIn{text: text, breaks: strings.Count(text, "\n"), label: []rune(label)}
	content := string(firstStandIn+rune(len(s.list))) + strings.Repeat(padding, len(in.label)-1)
	if s.byText == nil {
		s.byText = map[string]string{}
	}
	s.list, s.byText[text] = append(s.list, in), content
	return content
}

func (s *standIns) nearlyFull() bool { return len(s.list) > maxStandIns }

// walk visits content piece by piece: plain text, and the stand-in behind it.
// The last piece has an empty one.
func (s *standIns) walk(content string, visit func(plain string, in standIn)) {
	for at := indexStandIn(content); at >= 0; at = indexStandIn(content) {
		r, size := utf8.DecodeRuneInString(content[at:])
		in := s.list[r-firstStandIn]
		visit(skintone.Strip(content[:at]), in)
		content = strings.TrimPrefix(content[at+size:], strings.Repeat(padding, len(in.label)-1))
	}
	visit(skintone.Strip(content), standIn{})
}

func (s *standIns) expand(content string) string {
	var draft strings.Builder
	s.walk(content, func(plain string, in standIn) {
		draft.WriteString(plain)
		draft.WriteString(in.text)
	})
	return draft.String()
}

func (s *standIns) measure(content string) (bytes, lines int) {
	s.walk(content, func(plain string, in standIn) { bytes, lines = bytes+len(plain)+len(in.text), lines+in.breaks })
	return bytes, lines + strings.Count(content, "\n") + 1
}

// show returns a row of content as a canvas would draw it.
func (s *standIns) show(content string) (row layout.Text) {
	s.walk(content, func(plain string, in standIn) {
		row = layout.Join(row, layout.Text{S: plain}, layout.Styled(string(in.label), tcell.StyleDefault.Reverse(true)))
	})
	return row
}

// tokenLabel is at most 11 cells wide, which keeps its cluster within maxClusterBytes.
func tokenLabel(text string) string {
	if lines := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1; lines > 1 && lines < 1000 {
		return fmt.Sprintf("[%d lines]", lines)
	}
	if len(text) < 1<<20 {
		return fmt.Sprintf("[%d KiB]", max(len(text)>>10, 1))
	}
	return fmt.Sprintf("[%.1f MiB]", float64(len(text))/(1<<20))
}

// A canvas draws each stand-in as its label.
type canvas struct {
	tcell.Screen
	standIns *standIns
}

func (c canvas) SetContent(x, y int, r rune, marks []rune, style tcell.Style) {
	if r < firstStandIn {
		c.Screen.SetContent(x, y, r, marks, style)
		return
	}
	for i, letter := range c.standIns.list[r-firstStandIn].label {
		c.Screen.SetContent(x+i, y, letter, nil, style.Reverse(true))
	}
}
