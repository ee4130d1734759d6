//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

const ctrlP = "\x10"

// A workdir is a working directory, a state folder and a stand-in for Ollama,
// whose reply is its model's name and what the user has said.
type workdir struct {
	t               testing.TB
	dir, state, url string
}

func newWorkdir(t testing.TB) workdir {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Model    string
			Messages []struct{ Role, Content string }
		}
		if json.NewDecoder(r.Body).Decode(&request) != nil {
			fmt.Fprint(w, `{"models":[{"name":"small:latest"},{"name":"large:70b","details":{"parameter_size":"70B"}}]}`)
			return
		}
		reply := request.Model + " heard"
		for _, m := range request.Messages {
			if m.Role == "user" {
				reply += " " + strings.Join(strings.Fields(strings.ReplaceAll(m.Content, "`", "")), " ")
			}
		}
		fmt.Fprintf(w, `{"message":{"content":%q},"done":true,"prompt_eval_count":40,"eval_count":2}`+"\n", reply+".")
	}))
	t.Cleanup(server.Close)
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return workdir{t, dir, t.TempDir(), server.URL}
}

func (d workdir) command(args ...string) *exec.Cmd {
	cmd := chatCommand(args...)
	cmd.Dir, cmd.Env = d.dir, append(cmd.Env, "XDG_STATE_HOME="+d.state, "OLLAMA_HOST="+d.url)
	return cmd
}

func (d workdir) screen(args ...string) *ptytest.Terminal {
	p := ptytest.Start(d.t, d.command(args...), 160, 30)
	p.See("\n>")
	return p
}

func (d workdir) want(input, want string, args ...string) {
	d.t.Helper()
	cmd := d.command(args...)
	cmd.Stdin = strings.NewReader(input)
	if out, _ := cmd.CombinedOutput(); !regexp.MustCompile(want).Match(out) {
		d.t.Errorf("%q printed\n%s\nwant %s", args, out, want)
	}
}

func (d workdir) write(path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		d.t.Fatal(err)
	}
}

func TestThePrintedCommandRestoresModelHistoryAndDraft(t *testing.T) {
	t.Parallel()
	d := newWorkdir(t)
	d.write(d.dir+"/a.txt", "pear")
	p := d.screen("llm", "ollama:small", "-f", "a.txt", "--system", "don't shout")
	p.Type("one\r")
	p.See("small heard The content of a.txt: pear one.", "42 tokens")
	// The list of models comes in the background, and paints nothing.
	for deadline := time.Now().Add(ptytest.Patience); ; {
		p.Type(ctrlP)
		p.See("New conversation")
		if strings.Contains(p.Screen(), "Model") {
			break
		}
		if time.Now().After(deadline) {
			t.Fatalf("the palette has no models:\n%s", p.Screen())
		}
		p.Type(ctrlC)
		p.See(ready)
	}
	p.Type("Model\rlarge\r")
	p.See("ollama:large:70b")
	p.Type(ctrlP + "Retry\r")
	p.See("large:70b heard The content of a.txt: pear one.")
	p.Type("초안")
	p.See("> 초안")
	d.want("", "is open in another chat", "llm", "ollama:", "--continue", "-p", "x")
	d.want("", `^large:70b heard .* one copy\.\n$`, "llm", "ollama:", "--continue", "--no-save", "-p", "copy")
	p.Type(escape)
	p.WantExit(0)

	_, line, _ := strings.Cut(p.Output(), "To come back: ")
	line, _, _ = strings.Cut(line, "\r")
	shell := exec.Command("sh", "-c", line)
	shell.Dir, shell.Env = d.dir, d.command().Env
	p = ptytest.Start(t, shell, 160, 30)
	p.See("small heard", "> 초안")
	p.Type("\r")
	p.See("large:70b heard The content of a.txt: pear one 초안.")
}

func TestThePrintedCommandKeepsAFileThatWasNotSent(t *testing.T) {
	d := newWorkdir(t)
	d.write(d.dir+"/a.txt", "pear")
	p := d.screen("llm", "ollama:small", "-f", "a.txt")
	p.Type("about this" + ctrlQ)
	p.WantExit(0)
	if want := regexp.MustCompile(`--resume \w+ --file a.txt ollama:small`); !want.MatchString(p.Output()) {
		t.Errorf("the output lacks %s:\n%s", want, p.Output())
	}
}

func TestContinuingAsksForTheProviderAlone(t *testing.T) {
	newWorkdir(t).want("", "name the conversation's provider", "llm", "--continue")
}

func TestKillLosesNoFinishedTurn(t *testing.T) {
	t.Parallel()
	d := newWorkdir(t)
	p := d.screen("agent", "--via", "exec", "--", "cat")
	p.Type("a quince\r")
	p.See("│ a quince")
	d.awaitSaved("a quince")
	_ = p.Cmd.Process.Kill()
	p.Wait()
	d.want("", `(?s)^note: cat is given the conversation so far.*> a quince.*second\n$`, "agent", "--via", "exec", "--continue", "-p", "second", "--", "cat")
	d.want("", `^ID .*\n[0-9a-f]{8}  .*  agent cat  .*  a quince\n$`, "history")
}

// awaitSaved polls for the turn that has message, since saving shows nothing.
func (d workdir) awaitSaved(message string) {
	for began := time.Now(); time.Since(began) < ptytest.Patience; time.Sleep(time.Millisecond) {
		files, _ := filepath.Glob(d.state + "/daehwa/*")
		for _, file := range files {
			if data, _ := os.ReadFile(file); strings.Contains(string(data), `"message":"`+message) {
				return
			}
		}
	}
	d.t.Fatalf("%q was not saved", message)
}

func TestThePaletteGoesToASavedConversation(t *testing.T) {
	t.Parallel()
	d := newWorkdir(t)
	p := d.screen("llm", "ollama:small")
	p.Type("a quince\r")
	p.See("42 tokens")
	quitChat(p)
	p = d.screen("llm", "ollama:other")
	p.Type("a fig\r")
	p.See("42 tokens")
	p.Type(ctrlP + "Saved\r")
	p.See("a quince")
	p.Type("\r")
	p.See("small heard a quince.", ready)
	p.Type("more\r")
	p.See("small heard a quince more.")
	p.Type(escape)
	p.WantExit(0)
	d.want("", `a quince\n.*a fig\n$`, "history")
}

func TestOnlyTheScreenBeginsToSave(t *testing.T) {
	t.Parallel()
	d := newWorkdir(t)
	for _, args := range [][]string{{}, {"agent", "--", "cat"}, {"llm", "ollama:small", "--no-save"}} {
		p := d.screen(args...)
		p.Type("hello\r")
		p.See("┃ hello")
		p.Type("draft" + ctrlQ)
		p.WantExit(0)
	}
	d.want("a\n\nb\nc\n", `(?s)^[^-]*heard a\.\nnote: [^\n]*use -p TEXT\.\n사용자: b[^-]*$`, "llm", "ollama:small")
	d.want("", `^ollama:large:70b  70B\nollama:small\n$`, "llm", "ollama:")
	if files, err := os.ReadDir(d.state); err != nil || len(files) > 0 {
		t.Errorf("the state folder holds %v, error %v", files, err)
	}
}

func TestThePrintedCommandHoldsNoCredentials(t *testing.T) {
	t.Setenv("MY_TOKEN", "0123456789abcdefgh")
	for arg, want := range map[string]string{
		"--key=0123456789abcdefgh":                         `"--key=$MY_TOKEN"`,
		"http://me:pw@127.0.0.1/v1?key=k&api-version=1":    `'http://xxxxx@127.0.0.1/v1?key=xxxxx&api-version=1'`,
		"http://me:pw@127.0.0.1/?a=0123456789abcdefgh&b=k": `"http://xxxxx@127.0.0.1/?a=$MY_TOKEN&b=xxxxx"`,
		"http://me:0123456789abcdefgh@127.0.0.1":           `"http://me:$MY_TOKEN@127.0.0.1"`,
		"--url=http://me:$pw@127.0.0.1/a@b":                `--url=http://xxxxx@127.0.0.1/a@b`,
		"curl http://127.0.0.1/?a=b | cat":                 `'curl http://127.0.0.1/?a=b | cat'`,
		"it's":                                             `'it'\''s'`,
	} {
		if got := commandLine([]string{arg}); !strings.HasSuffix(got, " "+want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkReopen(b *testing.B) {
	const turns = 50_000
	d := newWorkdir(b)
	var log strings.Builder
	fmt.Fprintf(&log, `{"format":"daehwa conversation","version":1,"dir":%q,"with":"llm ollama"}`+"\n", d.dir)
	for i := range turns {
		fmt.Fprintf(&log, `{"turn":{"message":"message %d, 짧은 메시지","reply":[{"text":"Reply %[1]d: 안녕하세요! 무엇을 도와드릴까요?"}]}}`+"\n", i)
	}
	if err := os.Mkdir(d.state+"/daehwa", 0o700); err != nil {
		b.Fatal(err)
	}
	d.write(d.state+"/daehwa/long.jsonl", log.String())
	p := d.screen("llm", "ollama:small", "--continue")
	p.See(fmt.Sprintf("Reply %d:", turns-1))
	restingCPU(b, p)
	bench.AtMost(b, "s of CPU to reopen 100,000 messages", 0.5, processCPU(b, p).Seconds())
	bench.AtMost(b, "MiB resident at the peak of that", 60, statusMiB(b, p, "VmHWM:"))
}
