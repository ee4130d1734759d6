package history

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"daehwa/chat/live"
)

const (
	fixtures  = Folder("../../testdata/history-v1")
	fixtureID = "3f9a1c07"
)

var calc = Scope{Dir: "/home/mina/calc", With: "agent copilot"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture() []byte { return must(os.ReadFile(fixtures.path(fixtureID))) }

func folderWith(t *testing.T, content []byte) Folder {
	t.Helper()
	f := Folder(t.TempDir())
	if err := os.WriteFile(f.path(fixtureID), content, 0o600); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestVersion1Opens(t *testing.T) {
	saved := must(fixtures.Read(fixtureID))
	if want := (State{"0b6c1f0e-5a57-4c1d-9d3e-7a2f8e4b6c10", "large", "And the\ndocs?"}); saved.State != want || saved.Scope != calc {
		t.Errorf("the state is %+v, in %+v", saved.State, saved.Scope)
	}
	var got strings.Builder
	if err := saved.WriteMarkdown(&got); err != nil || got.String() != string(must(os.ReadFile(string(fixtures)+"/"+fixtureID+".md"))) {
		t.Errorf("error %v, with\n%s", err, &got)
	}
}

func TestVersion1IsWhatIsWritten(t *testing.T) {
	for line := range bytes.Lines(fixture()) {
		if !bytes.HasPrefix(line, []byte(`{"turn"`)) {
			continue
		}
		var saved Saved
		log := Folder("").New(calc)
		if err := saved.add(line); err != nil {
			t.Fatal(err)
		}
		if addLine(log, record{Turn: turnOf(saved.Entries)}); log.unsaved.String() != string(line) {
			t.Errorf("read\n%swrote\n%s", line, &log.unsaved)
		}
	}
}

// Each prefix opens with the turns that it holds whole, and takes another.
func TestAFileCutAtAnyByteCanBeContinued(t *testing.T) {
	for name, whole := range map[string][]byte{"fixture": fixture(), "seeded": seededLog(t)} {
		f := folderWith(t, whole)
		all := must(f.Read(fixtureID)).Entries
		for cut := range len(whole) + 1 {
			turns := 0
			for line := range bytes.Lines(whole[:min(cut+1, len(whole))]) { // whole but for its newline is whole
				if bytes.HasPrefix(line, []byte(`{"turn"`)) && bytes.HasSuffix(line, []byte("\n")) {
					turns++
				}
			}
			want := firstTurns(all, turns)
			_ = os.Remove(f.path(fixtureID)) // ext4 would flush a file that is overwritten
			if err := os.WriteFile(f.path(fixtureID), whole[:cut], 0o600); err != nil {
				t.Fatal(err)
			}
			log, saved, err := f.Continue(fixtureID, calc)
			if err != nil || !reflect.DeepEqual(saved.Entries, want) {
				t.Fatalf("%s, cut at %d: %d entries, want %d; error %v", name, cut, len(saved.Entries), len(want), err)
			}
			next := firstTurns(all, 1)
			log.addTurn(State{}, next)
			if err := log.flush(); err != nil || log.Close() != nil {
				t.Fatal(err)
			}
			if saved, err := f.Read(fixtureID); err != nil || !reflect.DeepEqual(saved.Entries, append(want, next...)) {
				t.Fatalf("%s, cut at %d, and continued: %d entries, error %v", name, cut, len(saved.Entries), err)
			}
		}
	}
}

func firstTurns(entries []live.Entry, n int) (first []live.Entry) {
	for _, e := range entries {
		if n == 0 {
			break
		}
		if first = append(first, e); e.Kind == live.Outcome {
			n--
		}
	}
	return first
}

func TestABadFileIsReportedAndLeft(t *testing.T) {
	text := string(fixture())
	for name, test := range map[string]struct{ content, want string }{
		"newer":          {strings.Replace(text, `"version":1`, `"version":2`, 1), "is of version 2"},
		"a broken line":  {strings.Replace(text, `{"turn":{"message":"Deploy`, `{"tu`+"\x00", 1), "damaged at line 4"},
		"an unknown end": {strings.Replace(text, `"end":"failed"`, `"end":"lost"`, 1), `line 4, and was left as it is: a turn cannot end as "lost"`},
		"an empty turn":  {text + `{"turn":{}}` + "\n", "line 8"},
		"another record": {text + `{"note":1}` + "\n", "neither a turn nor a state"},
		"other JSON":     {`{"a":1}` + "\n", "not a conversation's header"},
		"CR line ends":   {strings.ReplaceAll(text, "\n", "\r"), "damaged at line 1"},
		"joined lines":   {text + `{"state":{}}{"state":{}}`, "damaged at line 8"},
		"a last remark":  {text + "# checked", "damaged at line 8"},
		"other text":     {"hello", "damaged at line 1"},
	} {
		f := folderWith(t, []byte(test.content))
		_, _, err := f.Continue(fixtureID, calc)
		if err == nil || !strings.Contains(err.Error(), test.want) || string(must(os.ReadFile(f.path(fixtureID)))) != test.content {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestZerosFromAPowerCutAreSkipped(t *testing.T) {
	want := must(fixtures.Read(fixtureID))
	for _, tail := range []string{"", `{"turn":{"mess`, `{"state":{}}`} {
		got, err := folderWith(t, append(fixture(), tail+"\x00\x00"...)).Read(fixtureID)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("zeros after %q: error %v, state %+v", tail, err, got.State)
		}
	}
}

func TestMarkdownHoldsNoControlCharacter(t *testing.T) {
	saved := must(folderWith(t, bytes.ReplaceAll(fixture(), []byte("Deploy"), []byte(`\u001b[2J\u009b`))).Read(fixtureID))
	var got strings.Builder
	if err := saved.WriteMarkdown(&got); err != nil || !strings.Contains(got.String(), "\uFFFD[2J\uFFFD it") {
		t.Errorf("error %v, with %q", err, &got)
	}
}
