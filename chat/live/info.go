package live

import (
	"cmp"
	"slices"
)

// Info is what a Backend reports outside its turns. Its slices are shared, so read-only, and its
// text is the agent's, which may hold control characters.
type Info struct {
	Settings []Setting
	Commands []Command
	Usage    Usage
	Title    string // the agent's name for the conversation
}

// A Setting is something that [Conversation.Set] can change.
type Setting struct {
	ID, Name string
	Kind     SettingKind
	Value    string // that of the present Choice
	Choices  []Choice
}

// A SettingKind picks out the settings that a view treats specially.
type SettingKind uint8

// The kinds of setting.
const (
	Other SettingKind = iota
	Mode
	Model
)

// A Choice is one value of a Setting.
type Choice struct {
	Value, Name, Description string

	Unrestricted bool // it allows every tool without asking
	ReadOnly     bool // it changes no file
}

// A Command is sent as a message: a slash, its Name, and any input.
type Command struct {
	Name, Description string
	Hint              string // what input it takes, if any
}

// Usage is how much of the context is used, in tokens. Size is 0 if unknown.
type Usage struct{ Used, Size int }

// Setting returns the first setting of a kind.
func (i Info) Setting(kind SettingKind) (Setting, bool) {
	return i.find(func(s Setting) bool { return s.Kind == kind })
}

func (i Info) withID(id string) (Setting, bool) {
	return i.find(func(s Setting) bool { return s.ID == id })
}

func (i Info) find(match func(Setting) bool) (Setting, bool) {
	if at := slices.IndexFunc(i.Settings, match); at >= 0 {
		return i.Settings[at], true
	}
	return Setting{}, false
}

// Current returns the present Choice. It has a Name even if it is not listed.
func (s Setting) Current() Choice {
	choice := Choice{Value: s.Value}
	if at := slices.IndexFunc(s.Choices, func(c Choice) bool { return c.Value == s.Value }); at >= 0 {
		choice = s.Choices[at]
	}
	choice.Name = cmp.Or(choice.Name, choice.Value)
	return choice
}

// changesSince says what the user must not miss: a change of mode, and any
// setting that begins or ceases to allow every tool.
func (i Info) changesSince(earlier Info) (notes []string) {
	for _, s := range i.Settings {
		before, known := earlier.withID(s.ID)
		now := s.Current()
		switch changed := known && before.Value != s.Value; {
		case now.Unrestricted && (changed || !known):
			notes = append(notes, s.Name+": "+now.Name+". Every tool is now allowed without asking.")
		case changed && (s.Kind == Mode || before.Current().Unrestricted):
			notes = append(notes, s.Name+": "+now.Name+".")
		}
	}
	return notes
}

// inform takes the Backend's new Info.
func (c *Conversation) inform(info Info) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, text := range info.changesSince(c.info) {
		c.addNote(text)
	}
	c.info = info
	c.notify()
}
