package acp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/live"
)

// Watch is for [live.Backend].
func (a *Agent) Watch(inform func(live.Info)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.inform = inform
	inform(a.info)
}

// IsCommand reports whether text calls one of the agent's commands.
func (a *Agent) IsCommand(text string) bool {
	words := strings.Fields(text)
	return len(words) > 0 && slices.ContainsFunc(a.published().Commands, func(c live.Command) bool { return "/"+c.Name == words[0] })
}

func (a *Agent) published() live.Info {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.info
}

func (a *Agent) publish(info live.Info) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.info = info
	a.inform(info)
}

// changeInfo applies change, and publishes the result once the session is ready.
// Sooner, a restart would look like two changes of mode.
func (s *session) changeInfo(change func(*live.Info)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.info)
	if s.ready {
		s.agent.publish(s.info)
	}
}

// result takes the session's ID and settings from any answer. It is called in order
// with the updates, so that a later one wins.
func (s *session) result(raw json.RawMessage) {
	var o sessionState
	_ = json.Unmarshal(raw, &o) // a field of another type is skipped
	s.changeInfo(func(info *live.Info) {
		if s.id == "" {
			s.id = o.SessionID
		}
		info.Settings = o.update(info.Settings)
	})
}

// updateInfo takes the updates that are about the session, and not about a turn.
func (s *session) updateInfo(u update) {
	switch u.SessionUpdate {
	case "available_commands_update":
		s.changeInfo(func(info *live.Info) { info.Commands = commandsOf(u.AvailableCommands) })
	case "usage_update":
		s.changeInfo(func(info *live.Info) { info.Usage = live.Usage{Used: int(u.Used), Size: int(u.Size)} })
	case "session_info_update":
		s.changeInfo(func(info *live.Info) { info.Title = cmp.Or(u.Title, info.Title) })
	case "current_mode_update":
		if u.CurrentModeID == "" {
			return
		}
		s.changeInfo(func(info *live.Info) {
			mode, known := info.Setting(live.Mode)
			if !known {
				mode = live.Setting{ID: modeID, Name: "Mode", Kind: live.Mode}
				info.Settings = append(slices.Clip(info.Settings), mode)
			}
			info.Settings = withValue(info.Settings, mode.ID, u.CurrentModeID)
		})
	case "config_option_update":
		s.changeInfo(func(info *live.Info) {
			info.Settings = sessionState{ConfigOptions: u.ConfigOptions}.update(info.Settings)
		})
	}
}

// Set implements driver.Configurable.
func (s *session) Set(ctx context.Context, id, value string) error {
	method, params := sdk.AgentMethodSessionSetConfigOption, map[string]string{"configId": id, "value": value}
	switch id {
	case modeID:
		method, params = sdk.AgentMethodSessionSetMode, map[string]string{"modeId": value}
		// The line is only hidden. It is never read as a change of mode, since a model could write it.
		s.locked(func() { s.modeEcho = "[MODE_UPDATE] " + value })
	case modelID:
		method, params = methodSetModel, map[string]string{"modelId": value}
	}
	params["sessionId"] = string(s.sessionID())
	ctx, cancel := context.WithTimeout(ctx, s.agent.greetingWait)
	defer cancel()
	answer, err := call[sessionState](ctx, s.link, method, params)
	switch {
	case err != nil && ctx.Err() != nil:
		return fmt.Errorf("%s did not answer within %v", s.Name(), s.agent.greetingWait)
	case err != nil:
		return s.explain(err)
	case answer.ConfigOptions == nil: // otherwise result has taken the new values from them
		s.changeInfo(func(info *live.Info) { info.Settings = withValue(info.Settings, id, value) })
	}
	return nil
}

// restoreSettings gives a new process the settings of the one before it.
func (s *session) restoreSettings(ctx context.Context, earlier []live.Setting) {
	for _, want := range earlier {
		var differs bool
		s.locked(func() {
			differs = slices.ContainsFunc(s.info.Settings, func(now live.Setting) bool { return now.ID == want.ID && now.Value != want.Value })
		})
		if !differs {
			continue
		}
		if err := s.Set(ctx, want.ID, want.Value); err != nil && ctx.Err() == nil {
			s.betweenTurns.Note(fmt.Sprintf("%s is no longer %s: %v.", want.Name, want.Current().Name, err))
		}
	}
}
