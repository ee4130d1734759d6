package askfirst

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
)

// A rig is a conversation through Ask-First, in a copy of the sample project.
type rig struct {
	chat.Session
	t        *testing.T
	options  Options
	received []chat.Request
	reply    string
}

func newRig(t *testing.T) *rig {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(shopDir)); err != nil {
		t.Fatal(err)
	}
	return (&rig{t: t, options: Options{Dir: dir}}).restart()
}

// restart begins a later run in the same project.
func (r *rig) restart() *rig {
	r = &rig{t: r.t, options: r.options, reply: "Done."}
	r.Responder = Wrap(chat.ResponderFunc(func(_ context.Context, w chat.ReplyWriter, request chat.Request) error {
		r.received = append(r.received, request)
		_, err := io.WriteString(w, r.reply)
		return err
	}), r.options)
	return r
}

// try types the answers in turn, and then nobody answers.
func (r *rig) try(text string, answers ...string) (*chattest.Writer, error) {
	w := &chattest.Writer{Answer: func(_ context.Context, q chat.Question) (chat.Answer, error) {
		if len(answers) == 0 {
			return q.Assume()
		}
		input := answers[0]
		answers = answers[1:]
		return q.Parse(input)
	}}
	_, err := r.Submit(r.t.Context(), w, text)
	return w, err
}

func (r *rig) say(text string, questions int, answers ...string) *chattest.Writer {
	r.t.Helper()
	w, err := r.try(text, answers...)
	if err != nil || len(w.Questions()) != questions {
		r.t.Fatalf("%q: error %v, and the questions are %q; want %d", text, err, w.Questions(), questions)
	}
	return w
}

func (r *rig) sent() string { return r.received[len(r.received)-1].Text }

func (r *rig) files() []string {
	files, _ := filepath.Glob(filepath.Join(r.options.Dir, DefaultDecisions, "*"))
	return files
}

func (r *rig) write(path, text string) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.options.Dir, path)
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		r.t.Fatal(err)
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}
