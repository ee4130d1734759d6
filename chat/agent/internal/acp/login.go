package acp

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat/internal/lazy"
)

// A loginMethod is one of the agent's authMethods. Agents mark what a method
// needs in more ways than the SDK's type keeps.
type loginMethod struct {
	ID, Name, Description, Type string
	Args                        []string
	Vars                        []struct{ Name string }
	Meta                        struct {
		Type     string
		Args     []string
		APIKey   json.RawMessage `json:"api-key"`
		Terminal *struct {
			Command string
			Args    []string
		} `json:"terminal-auth"`
	} `json:"_meta"`
}

var quotedCommand = lazy.Regexp("[Rr]un `([^`]+)`")

func (m loginMethod) needsTerminal() bool {
	return m.Type == "terminal" || m.Meta.Type == "terminal" || m.Meta.Terminal != nil || strings.Contains(m.Description, "in the terminal")
}

func (m loginMethod) needsKey() bool { return m.Type == "env_var" || m.Meta.APIKey != nil }

// hasKey reports whether the variables that m lists are set. If it lists none, the
// variable is its ID in capitals, as GEMINI_API_KEY for gemini-api-key.
func (m loginMethod) hasKey() bool {
	if len(m.Vars) == 0 {
		return os.Getenv(strings.ToUpper(strings.ReplaceAll(m.ID, "-", "_"))) != ""
	}
	return !slices.ContainsFunc(m.Vars, func(v struct{ Name string }) bool { return os.Getenv(v.Name) == "" })
}

// chooseLogin prefers a method whose key is at hand, then the agent's first
// that needs no terminal. It does not pick an OAuth account from among other
// methods, as the agent would keep that choice.
func chooseLogin(methods []loginMethod) (loginMethod, bool) {
	var others []loginMethod
	for _, m := range methods {
		switch {
		case m.needsTerminal():
		case !m.needsKey():
			others = append(others, m)
		case m.hasKey():
			return m, true
		}
	}
	picksAnAccount := len(others) > 1 && strings.Contains(others[0].ID, "oauth")
	if len(others) == 0 || picksAnAccount {
		return loginMethod{}, false
	}
	return others[0], true
}

// withLogin runs request and, if the agent asks for a login that we can give,
// runs it once more after that.
func (s *session) withLogin(request func() error) error {
	err := request()
	method, usable := chooseLogin(s.greeting.AuthMethods)
	if !hasCode(err, codeAuthRequired) || !usable {
		return err
	}
	s.betweenTurns.Note("Logging in to " + s.Name() + ": " + brief(cmp.Or(method.Name, method.ID)) + ".")
	_, err = callWithin[struct{}](s.link, s.agent.sessionWait, sdk.AgentMethodAuthenticate, map[string]string{"methodId": method.ID})
	if failure, refused := asFailure(err); refused {
		failure.Code = codeAuthRequired
	}
	if err != nil {
		return err
	}
	return request()
}

// howToLogIn gives the agent's login command, if it names one.
func (s *session) howToLogIn() string {
	for _, m := range s.greeting.AuthMethods {
		quoted, args := quotedCommand().FindStringSubmatch(m.Description), slices.Concat(m.Args, m.Meta.Args)
		program := s.Name()
		if t := m.Meta.Terminal; t != nil {
			program, args = cmp.Or(t.Command, program), t.Args
		}
		switch {
		case quoted != nil:
			return "run `" + brief(quoted[1]) + "` to log in"
		case m.needsTerminal() && len(args) > 0:
			return "run `" + brief(program+" "+strings.Join(args, " ")) + "` to log in"
		}
	}
	return "run " + s.Name() + " by itself and log in"
}
