package acp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/live"
)

const (
	olderSettings = `"modes":{"currentModeId":"ask","availableModes":[{"id":"ask","name":"Ask"},{"id":"plan","name":"Plan","description":"Disallows all tools"},` +
		`{"id":"free","name":"Free","description":"Auto-approves all tools"}]},"models":{"currentModelId":"a","availableModels":[{"modelId":"a"},{"modelId":"b"}]}`
	modelOption = `"configOptions":[{"id":"m","name":"Model","type":"select","category":"model","currentValue":%q,` +
		`"options":[{"group":"g","name":"G","options":[{"value":"x","name":"X"},{"value":"y","name":"Y"}]}]}]`
)

// describeSettings stars the present choice, and marks one that is unrestricted or read-only.
func describeSettings(info live.Info) string {
	var words []string
	for _, s := range info.Settings {
		words = append(words, s.Name+":")
		for _, c := range s.Choices {
			mark := func(is bool, sign string) string { return map[bool]string{true: sign}[is] }
			words = append(words, mark(c.Value == s.Value, "*")+c.Value+mark(c.Unrestricted, "!")+mark(c.ReadOnly, "?"))
		}
	}
	return strings.Join(words, " ")
}

func set(t *testing.T, s driver.Session, id, value string) {
	t.Helper()
	if err := s.(driver.Configurable).Set(t.Context(), id, value); err != nil {
		t.Fatal(err)
	}
}

func TestSettingsSurviveARestart(t *testing.T) {
	a := newAgent(agenttest.Fake("session/new", `result {"sessionId":"s",`+olderSettings+`}`, "session/load", `result {`+olderSettings+`}`,
		"session/set_mode", "say [MODE_UPDATE] plan"))
	first, _ := open(t, a.Start)
	equal(t, "at first", describeSettings(a.published()), "Mode: *ask plan? free! Model: *a b")
	set(t, first, modelID, "b")
	agenttest.Say(t, first, `update "sessionUpdate":"current_mode_update","currentModeId":"plan"`)
	first.Stop()

	var seen []string
	a.Watch(func(info live.Info) { seen = append(seen, describeSettings(info)) })
	second, between := open(t, a.Start)
	heard := agenttest.Say(t, second, "heard").Reply()
	if !strings.Contains(heard, `session/set_mode {"modeId":"plan"`) || !strings.Contains(heard, `session/set_model {"modelId":"b"`) {
		t.Errorf("the agent heard:\n%s", heard)
	}
	equal(t, "notes", between.Notes(), "")
	equal(t, "all that was shown", script(slices.Compact(seen)...), "Mode: ask *plan? free! Model: a *b")
}

func TestASavedSessionAndModelAreTakenUp(t *testing.T) {
	a := newAgent(agenttest.Fake("session/load", `result {`+olderSettings+`}`))
	a.Resume("saved", "b")
	s, _ := open(t, a.Start)
	if heard := agenttest.Say(t, s, "heard").Reply(); !s.Resumed() || !strings.Contains(heard, `session/set_model {"modelId":"b","sessionId":"saved"}`) {
		t.Errorf("the agent heard:\n%s", heard)
	}
	equal(t, "the session", a.Session(), "saved")
}

func TestInfoFollowsTheAgentsUpdates(t *testing.T) {
	a := newAgent(agenttest.Fake("session/new", `result {"sessionId":"s",`+olderSettings+`,`+fmt.Sprintf(modelOption, "x")+`}`,
		"session/set_config_option", `result {`+fmt.Sprintf(modelOption, "y")+`}`, "session/set_mode", `error {"code":1,"message":"Not here"}`))
	s, _ := open(t, a.Start)
	set(t, s, "m", "y")
	agenttest.WantError(t, s.(driver.Configurable).Set(t.Context(), modeID, "free"), "Not here")
	equal(t, "settings", describeSettings(a.published()), "Model: x *y Mode: *ask plan? free!")

	agenttest.Say(t, s, script(`update "sessionUpdate":"config_option_update",`+fmt.Sprintf(modelOption, "x"),
		`update "sessionUpdate":"usage_update","used":1,"size":9`, `update "sessionUpdate":"session_info_update","title":"Hi"`,
		`update "sessionUpdate":"available_commands_update","availableCommands":[{"name":"go","description":"Go on","input":{"hint":"where"}}]`))
	info := a.published()
	equal(t, "info", fmt.Sprint(describeSettings(info), info.Usage, info.Title, info.Commands), "Model: *x y Mode: *ask plan? free!{1 9}Hi[{go Go on where}]")
	if !a.IsCommand("/go home") || a.IsCommand("/gone") {
		t.Error("a command is mistaken")
	}
}

func TestWordsThatAllowEveryTool(t *testing.T) {
	for words, want := range map[string]bool{
		"auto\nAuto\nAutomatically approve tool calls":    true,
		"auto-approve\nAuto Approve\n":                    true,
		"x\nDangerously skip permissions\n":               true,
		"x\nX\nApproves everything":                       true,
		"autoEdit\nAuto Edit\nAuto-approves edit tools":   false,
		"x\nAuto-accept edits\n":                          false,
		"approve\nApprove\nManually approve tool calls":   false,
		"default\nDefault\nAsks before dangerous actions": false,
	} {
		if got := allowsEveryTool().MatchString(words); got != want {
			t.Errorf("%q: got %v, want %v", words, got, want)
		}
	}
}
