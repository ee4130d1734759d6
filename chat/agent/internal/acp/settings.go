package acp

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/internal/lazy"
	"daehwa/chat/live"
)

// The IDs of the settings that an agent offers in the protocol's older ways.
const (
	modeID  = "session/mode"
	modelID = "session/model"
)

// methodSetModel has left the protocol, and Gemini CLI still has no other way.
const methodSetModel = "session/set_model"

// A sessionState is the part of any result that tells of the session and its settings.
type sessionState struct {
	SessionID     sdk.SessionId
	ConfigOptions []configOption
	Modes         struct {
		CurrentModeID  string
		AvailableModes []option
	}
	Models struct {
		CurrentModelID  string
		AvailableModels []option
	}
}

type configOption struct {
	ID, Name, Category, Type string
	CurrentValue             json.RawMessage
	Options                  []option
}

// An option is a choice, under any of its three names, or a group of choices.
type option struct {
	Value, ID, ModelID, Name, Description string
	Options                               []option
}

// update returns settings with what o says of them. A config option takes the
// place of an older setting of its kind.
func (o sessionState) update(settings []live.Setting) []live.Setting {
	updated := slices.Clone(settings)
	if o.ConfigOptions != nil {
		updated = nil
		for _, c := range o.ConfigOptions {
			if c.Type == "select" {
				kind := map[string]live.SettingKind{"mode": live.Mode, "model": live.Model}[cmp.Or(c.Category, c.ID)]
				updated = append(updated, newSetting(c.ID, cmp.Or(c.Name, c.ID), kind, unquote(c.CurrentValue), c.Options))
			}
		}
	}
	older := []live.Setting{
		newSetting(modeID, "Mode", live.Mode, o.Modes.CurrentModeID, o.Modes.AvailableModes),
		newSetting(modelID, "Model", live.Model, o.Models.CurrentModelID, o.Models.AvailableModels),
	}
	for _, s := range append(older, settings...) {
		_, covered := live.Info{Settings: updated}.Setting(s.Kind)
		if isOlder := s.ID == modeID || s.ID == modelID; isOlder && s.Value != "" && !covered {
			updated = append(updated, s)
		}
	}
	return updated
}

func newSetting(id, name string, kind live.SettingKind, value string, options []option) live.Setting {
	s := live.Setting{ID: id, Name: name, Kind: kind, Value: value}
	for _, group := range options {
		members := group.Options
		if members == nil {
			members = []option{group}
		}
		for _, o := range members {
			choice := live.Choice{Value: cmp.Or(o.Value, o.ID, o.ModelID), Name: o.Name, Description: o.Description}
			if kind != live.Model {
				choice.Unrestricted = allowsEveryTool().MatchString(choice.Value + "\n" + o.Name + "\n" + o.Description)
				choice.ReadOnly = kind == live.Mode && readOnlyMode().MatchString(choice.Value)
			}
			s.Choices = append(s.Choices, choice)
		}
	}
	return s
}

// The protocol does not say what a mode permits, so that is read from its name and description.
var (
	allowsEveryTool = lazy.Regexp(`(?im)yolo|autopilot|bypass|dangerously|unrestricted|full[-_ ]?access|\ballow[-_]all\b|` +
		`\b(approves?|allows?|accepts?|skips?) (everything|(all|every|any) (tool|permission|action|request|operation))|` +
		`\bskips?[-_ ]?permission|\bauto(matically)?[-_ ]?(approve|accept)s?([-_ ]?all$| tool|$)`)
	readOnlyMode = lazy.Regexp(`(?i)(^|#)(plan|read[-_]?only)$`)
)

// withValue returns settings in which the one that id names has value.
func withValue(settings []live.Setting, id, value string) []live.Setting {
	settings = slices.Clone(settings)
	for i := range settings {
		if settings[i].ID == id {
			settings[i].Value = value
		}
	}
	return settings
}

func commandsOf(available []command) []live.Command {
	commands := make([]live.Command, 0, len(available))
	for _, c := range available {
		if name := strings.TrimPrefix(c.Name, "/"); name != "" {
			commands = append(commands, live.Command{Name: name, Description: c.Description, Hint: c.Input.Hint})
		}
	}
	return commands
}
