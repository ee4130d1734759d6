package line

import "daehwa/chat"

// Like a record's, the fields of these may be added to, never changed.

type toolRecord struct {
	ID      string            `json:"id"`
	State   string            `json:"state"`
	Title   string            `json:"title,omitempty"`
	Kind    chat.ToolKind     `json:"kind,omitempty"`
	Command string            `json:"command,omitempty"`
	Paths   []string          `json:"paths,omitempty"`
	Input   map[string]string `json:"input,omitempty"`
	Output  string            `json:"output,omitempty"`
	Diffs   []diffRecord      `json:"diffs,omitempty"`
	Exit    *int              `json:"exit,omitempty"`
}

type diffRecord struct {
	Path    string `json:"path"`
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	Hunks   string `json:"hunks"`
}

type stepRecord struct {
	Text  string `json:"text"`
	State string `json:"state"`
}

func newToolRecord(t *chat.Tool) *toolRecord {
	if t == nil {
		return nil
	}
	r := &toolRecord{
		ID: t.ID, State: t.State.String(), Title: t.Title, Kind: t.Kind, Command: t.Command,
		Paths: t.Paths, Input: map[string]string{}, Output: t.Output, Exit: t.Exit,
	}
	for _, field := range t.Input {
		r.Input[field.Name] = field.Value
	}
	for _, diff := range t.Diffs {
		added, removed := diff.Counts()
		r.Diffs = append(r.Diffs, diffRecord{diff.Path, added, removed, diff.Unified()})
	}
	return r
}

func (p *jsonPrinter) toolBegan(t *chat.Tool) {
	p.print(record{Type: noteRecord, Text: t.String(), Tool: newToolRecord(t)})
}

func (p *jsonPrinter) toolEnded(t *chat.Tool) {
	text := t.String()
	if t.State == chat.Done {
		text = "Tool done: " + t.Summary()
	}
	p.print(record{Type: noteRecord, Text: text, Tool: newToolRecord(t)})
}

func (p *jsonPrinter) plan(now, _ *chat.Plan) {
	r := record{Type: planRecord, Text: now.String(), Steps: []stepRecord{}}
	for _, item := range now.Items {
		r.Steps = append(r.Steps, stepRecord{item.Text, item.State.String()})
	}
	p.print(r)
}

func (p *jsonPrinter) thought(t *chat.Thought) { p.print(record{Type: thoughtRecord, Text: t.Text}) }
