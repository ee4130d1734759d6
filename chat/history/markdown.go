package history

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"daehwa/chat"
	"daehwa/chat/live"
)

// WriteMarkdown writes the conversation as a document, with no character that a
// terminal would obey.
func (s Saved) WriteMarkdown(w io.Writer) error {
	out := bufio.NewWriter(w)
	block := func(text string) {
		if text = strings.Trim(text, "\r\n"); chat.Normalize(text) != "" {
			fmt.Fprintf(out, "\n%s\n", ReplaceControls(text))
		}
	}
	fmt.Fprintf(out, "# Conversation %s\n", ReplaceControls(s.ID))
	if s.With != "" {
		block(fmt.Sprintf("%s, in %s, %s", strings.TrimSpace(s.With+" "+s.Model), s.Dir, s.Began.Format(time.DateOnly)))
	}
	for i, e := range s.Entries {
		if i > 0 && s.Entries[i-1].Role == chat.User {
			block("## " + chat.Agent.Label())
		}
		for _, text := range blocksOf(e) {
			block(text)
		}
	}
	if s.Draft != "" {
		block("## Draft")
		block(s.Draft)
	}
	return out.Flush()
}

func blocksOf(e live.Entry) []string {
	switch {
	case e.Role == chat.User:
		heading := "## " + e.Role.Label()
		if e.Retry {
			heading += " (again)"
		}
		if e.Attached != nil {
			return []string{heading, e.Text, quoted(e.Attached.String())}
		}
		return []string{heading, e.Text}
	case e.Role == chat.Agent:
		return []string{closeFence(e.Text)}
	case e.Event != nil:
		return eventBlocks(e.Event)
	case e.Kind == live.Asked:
		return []string{quoted(e.Text + "\n\n→ " + e.Exchange.Summary())}
	case e.Kind == live.Note:
		return []string{quoted(e.Text)}
	case e.Stopped:
		return []string{quoted("Stopped.")}
	case e.State != live.Done:
		return []string{quoted("Not recorded: " + e.Text)}
	}
	return nil
}

func eventBlocks(event chat.Event) []string {
	blocks := []string{quoted(event.String())}
	switch e := event.(type) {
	case *chat.Thought:
		return []string{quoted("Thought: " + e.Text)}
	case *chat.Plan:
		var list strings.Builder
		for _, item := range e.Items {
			box := "[ ]"
			if item.State == chat.Done {
				box = "[x]"
			}
			fmt.Fprintf(&list, "- %s %s\n", box, chat.OneLine(item.Text))
		}
		blocks = append(blocks, list.String())
	case *chat.Tool:
		for _, d := range e.Diffs {
			blocks = append(blocks, chat.Fenced("diff", d.String()))
		}
		if chat.Normalize(e.Output) != "" {
			blocks = append(blocks, chat.Fenced("", e.Output))
		}
	}
	return blocks
}

func quoted(text string) string {
	return "> " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n> ")
}

// closeFence ends a code block in which text was cut off, or it would swallow
// the rest of the document.
func closeFence(text string) string {
	open, indent := "", ""
	for line := range strings.Lines(text) {
		bare := strings.TrimSpace(line)
		if !strings.HasPrefix(bare, "```") && !strings.HasPrefix(bare, "~~~") {
			continue
		}
		info := strings.TrimLeft(bare, bare[:1])
		switch fence := strings.TrimSuffix(bare, info); {
		case open == "" && !strings.Contains(info, "`"):
			open = fence
			indent, _, _ = strings.Cut(line, fence)
		case open != "" && info == "" && strings.HasPrefix(fence, open):
			open = ""
		}
	}
	if open == "" {
		return text
	}
	return strings.TrimSuffix(text, "\n") + "\n" + indent + open
}

// ReplaceControls replaces each control character but a line break or a tab.
func ReplaceControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
