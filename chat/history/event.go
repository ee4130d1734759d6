package history

import (
	"fmt"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
)

type thought struct {
	ID   string `json:"id,omitempty"`
	Text string `json:"text"`
}

type plan struct {
	ID    string `json:"id,omitempty"`
	Steps []step `json:"steps"`
}

type step struct {
	Text  string    `json:"text"`
	State toolState `json:"state"`
}

func planOf(p *chat.Plan) *plan {
	return &plan{p.ID, convertAll(p.Items, func(i chat.PlanItem) step { return step{i.Text, toolState(i.State)} })}
}

func (p *plan) event() *chat.Plan {
	return &chat.Plan{ID: p.ID, Items: convertAll(p.Steps, func(s step) chat.PlanItem {
		return chat.PlanItem{Text: s.Text, State: chat.ToolState(s.State)}
	})}
}

// A toolState is a chat.ToolState, written by its name.
type toolState chat.ToolState

func (p toolState) MarshalText() ([]byte, error) { return []byte(chat.ToolState(p).String()), nil }

func (p *toolState) UnmarshalText(name []byte) error {
	for state := range chat.Stopped + 1 {
		if state.String() == string(name) {
			*p = toolState(state)
			return nil
		}
	}
	return fmt.Errorf("there is no state %q", name)
}

type tool struct {
	ID      string        `json:"id,omitempty"`
	Title   string        `json:"title,omitempty"`
	Kind    chat.ToolKind `json:"kind,omitempty"`
	State   toolState     `json:"state"`
	Command string        `json:"command,omitempty"`
	Paths   []string      `json:"paths,omitempty"`
	Input   []field       `json:"input,omitempty"`
	Output  string        `json:"output,omitempty"`
	Diffs   []diff        `json:"diffs,omitempty"`
	Exit    *int          `json:"exit,omitempty"`
	Began   time.Time     `json:"began,omitzero"`
	Ended   time.Time     `json:"ended,omitzero"`
}

type field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	InDiff bool   `json:"in_diff,omitempty"`
}

func toolOf(t *chat.Tool) *tool {
	if t == nil {
		return nil
	}
	return &tool{
		ID: t.ID, Title: t.Title, Kind: t.Kind, State: toolState(t.State), Command: t.Command, Paths: t.Paths,
		Input:  convertAll(t.Input, func(f chat.Field) field { return field(f) }),
		Output: t.Output, Diffs: convertAll(t.Diffs, diffOf), Exit: t.Exit, Began: t.Began, Ended: t.Ended,
	}
}

func (t *tool) event() *chat.Tool {
	if t == nil {
		return nil
	}
	return &chat.Tool{
		ID: t.ID, Title: t.Title, Kind: t.Kind, State: chat.ToolState(t.State), Command: t.Command, Paths: t.Paths,
		Input:  convertAll(t.Input, func(f field) chat.Field { return chat.Field(f) }),
		Output: t.Output, Diffs: convertAll(t.Diffs, diff.value), Exit: t.Exit, Began: t.Began, Ended: t.Ended,
	}
}

type diff struct {
	Path  string       `json:"path"`
	Hunks [][]diffLine `json:"hunks,omitempty"`
}

type diffLine struct {
	Op   string `json:"op"` // " ", "+" or "-"
	Old  int    `json:"old,omitempty"`
	New  int    `json:"new,omitempty"`
	Text string `json:"text"`
	End  string `json:"end,omitempty"`
}

func diffOf(d chat.Diff) diff {
	return diff{d.Path, convertAll(d.Hunks, func(h chat.Hunk) []diffLine {
		return convertAll(h.Lines, func(l chat.DiffLine) diffLine { return diffLine{l.Op.String(), l.Old, l.New, l.Text, l.End} })
	})}
}

func (d diff) value() chat.Diff {
	ops := map[string]chat.DiffOp{"+": chat.Added, "-": chat.Removed}
	return chat.Diff{Path: d.Path, Hunks: convertAll(d.Hunks, func(lines []diffLine) chat.Hunk {
		return chat.Hunk{Lines: convertAll(lines, func(l diffLine) chat.DiffLine {
			return chat.DiffLine{Op: ops[l.Op], Old: l.Old, New: l.New, Text: l.Text, End: l.End}
		})}
	})}
}

type question struct {
	Text      string   `json:"text"`
	Options   []string `json:"options,omitempty"`
	Default   int      `json:"default,omitempty"`
	FreeText  bool     `json:"free_text,omitempty"`
	SendsText bool     `json:"sends_text,omitempty"`
	Secret    bool     `json:"secret,omitempty"`
	Tool      *tool    `json:"tool,omitempty"`
	Answer    *answer  `json:"answer,omitempty"` // empty if Secret
}

type answer struct {
	Text    string `json:"text,omitempty"`
	Choice  int    `json:"choice,omitempty"`
	Assumed bool   `json:"assumed,omitempty"`
}

func questionOf(x *live.Exchange) *question {
	q := x.Question
	saved := &question{
		Text: q.Text, Options: q.Options, Default: q.Default, FreeText: q.FreeText, SendsText: q.SendsText, Secret: q.Secret, Tool: toolOf(q.Tool),
	}
	if x.Answered {
		saved.Answer = new(answer(x.Answer))
	}
	return saved
}

func (q *question) exchange() *live.Exchange {
	x := &live.Exchange{Question: chat.Question{
		Text: q.Text, Options: q.Options, Default: q.Default, FreeText: q.FreeText, SendsText: q.SendsText, Secret: q.Secret, Tool: q.Tool.event(),
	}}
	if q.Answer != nil {
		x.Answer, x.Answered = chat.Answer(*q.Answer), true
	}
	return x
}
