package acp

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/proc"
	"daehwa/chat/internal/chattest"
)

func TestMain(m *testing.M) { agenttest.Main(m, runFake) }

// A fake is an agent that takes each line of a prompt for an order: see obey.
type fake struct {
	input *bufio.Reader
	heard []string // the methods called, with their parameters
}

// fakeSession is the session that the fake was last told of.
var fakeSession = "s"

// output is where the fake writes its messages.
var output io.Writer = os.Stdout

type message struct {
	Method                    string
	ID, Params, Result, Error json.RawMessage
}

// runFake takes pairs of a method and what to do in place of answering it.
func runFake(args []string) {
	f := fake{input: bufio.NewReader(os.Stdin)}
	orders := map[string]string{
		"initialize":   `result {"protocolVersion":1,"agentCapabilities":{"loadSession":true}}`,
		"session/new":  fmt.Sprintf(`result {"sessionId":"s%d"}`, os.Getpid()),
		"session/load": "say old words\nresult null",
	}
	for ; len(args) > 0; args = args[2:] {
		orders[args[0]] = args[1]
	}
	for {
		m := f.read()
		f.heard = append(f.heard, m.Method+" "+string(m.Params))
		var params struct {
			SessionID string
			Prompt    []struct{ Text string }
		}
		if _ = json.Unmarshal(m.Params, &params); len(params.Prompt) > 0 {
			orders[m.Method] = params.Prompt[0].Text
		}
		fakeSession = cmp.Or(params.SessionID, fakeSession)
		if m.Method == "authenticate" {
			orders["session/new"] = `result {"sessionId":"s"}`
		}
		if m.ID != nil && !f.obey(m.ID, orders[m.Method]) {
			emit(`"id":%s,"result":{"stopReason":"end_turn"}`, m.ID)
		}
	}
}

func (f *fake) obey(id json.RawMessage, orders string) (answered bool) {
	for order := range strings.SplitSeq(orders, "\n") {
		switch verb, arg, _ := strings.Cut(order, " "); verb {
		case "say":
			say(strings.ReplaceAll(arg, `\n`, "\n"))
		case "count":
			n, _ := strconv.Atoi(arg)
			flood := bufio.NewWriter(os.Stdout)
			output = flood
			for i := range n {
				say(fmt.Sprintln(i))
			}
			_ = flood.Flush()
			output = os.Stdout
		case "heard":
			say(strings.Join(f.heard, "\n"))
		case "update":
			notify(arg)
		case "result", "error":
			emit(`"id":%s,%q:%s`, id, verb, arg)
			answered = true
		case "call":
			method, params, _ := strings.Cut(arg, " ")
			emit(`"id":"call","method":%q,"params":%s`, method, params)
		case "await": // a method or, with none, an answer, which it repeats
			m := f.read()
			for m.Method != arg {
				m = f.read()
			}
			say(string(m.Result) + string(m.Error))
		case "print":
			fmt.Println(arg)
		case "mumble":
			fmt.Print(arg)
		case "pause":
			time.Sleep(20 * time.Millisecond)
		case "bloat":
			emit(`"id":%s,"result":%q`, id, strings.Repeat("x", maxMessageBytes))
		case "echo":
			emit(`"id":%s,"method":"initialize"`, id)
			_, _ = io.Copy(os.Stdout, f.input)
		case "exit":
			code, words, _ := strings.Cut(arg, " ")
			status, _ := strconv.Atoi(code)
			fmt.Fprintln(os.Stderr, words)
			os.Exit(status)
		case "close":
			os.Stdout.Close()
		case "hang":
			agenttest.Hang()
		}
	}
	return answered
}

func (f *fake) read() (m message) {
	line, err := f.input.ReadBytes('\n')
	if err != nil || json.Unmarshal(line, &m) != nil {
		os.Exit(0)
	}
	return m
}

func emit(format string, args ...any) { fmt.Fprintf(output, `{"jsonrpc":"2.0",`+format+"}\n", args...) }

func notify(fields string) {
	emit(`"method":"session/update","params":{"sessionId":%q,"update":{%s}}`, fakeSession, fields)
}

func say(text string) {
	quoted, _ := json.Marshal(text)
	notify(`"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":` + string(quoted) + `}`)
}

// newAgent returns an Agent that does not wait for late text.
func newAgent(command []string) *Agent {
	a := New(command)
	a.lateWait = 0
	return a
}

func startOf(command []string) driver.Start { return newAgent(command).Start }

// eventLines returns the line of each event, then the notes.
func eventLines(w *chattest.Writer) string {
	var lines []string
	for _, e := range w.Events() {
		lines = append(lines, e.String())
	}
	return strings.TrimSpace(script(append(lines, w.Notes())...))
}

func lastTool(t *testing.T, w *chattest.Writer) *chat.Tool {
	t.Helper()
	for _, e := range slices.Backward(w.Events()) {
		if tool, ok := e.(*chat.Tool); ok {
			return tool
		}
	}
	t.Fatalf("no tool was called; the reply is %q", w.Reply())
	return nil
}

// open starts a session, and returns with it what is noted between turns.
func open(t *testing.T, start driver.Start) (driver.Session, *chattest.Writer) {
	t.Helper()
	between := new(chattest.Writer)
	s, err := start(t.Context(), between.Note)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Stop)
	return s, between
}

func openFake(t *testing.T) driver.Session {
	t.Helper()
	s, _ := open(t, startOf(agenttest.Fake()))
	return s
}

func script(orders ...string) string { return strings.Join(orders, "\n") }

func equal(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n%.2000s\nwant:\n%.2000s", what, got, want)
	}
}

// withAgentName replaces the name of the test binary with "agent".
func withAgentName(text string) string {
	return strings.ReplaceAll(text, proc.Name(agenttest.Fake()[0]), "agent")
}
