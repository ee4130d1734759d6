package askfirst

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAnEditedItemReplacesItsAssumption(t *testing.T) {
	r := newRig(t)
	r.say("Improve the landing page", 1)
	text, err := os.ReadFile(r.files()[0])
	if err != nil {
		t.Fatal(err)
	}
	old := english().aims[conversion]
	edit := strings.NewReplacer(`"`+old+`"`, `"More sign-ups"`, `"assumptions": [`, `"assumptions": [{"text": "Desktop first", "source": "user"},`)
	r.write(r.files()[0], edit.Replace(string(text)))
	reply := r.say("Improve the landing page", 0).Reply()
	for _, text := range []string{r.sent(), reply} {
		if want(t, text, "Goal: More sign-ups", "Desktop first"); strings.Contains(text, old) {
			t.Errorf("the old goal is still in:\n%s", text)
		}
	}
}

func TestMessagesNameTheFileThatIsUsed(t *testing.T) {
	r := newRig(t)
	r.say("Improve the landing page", 1)
	renamed := filepath.Join(filepath.Dir(r.files()[0]), "landing.json")
	if err := os.Rename(r.files()[0], renamed); err != nil {
		t.Fatal(err)
	}
	want(t, r.say("Improve the landing page", 0).Notes(), renamed)
	r.write(renamed, `{"version":1,"request":"Improve the landing page"}`)
	if _, err := r.try("Improve the landing page"); err == nil || !strings.Contains(err.Error(), renamed) {
		t.Errorf("got %v", err)
	}

	r = newRig(t)
	r.write(".chat", "a file")
	r.say("Improve the landing page", 1)
	want(t, r.say("Improve the landing page", 0).Notes(), english().unsaved)
}

func TestOnlyAGoalThatWasNotAssumedIsEvidence(t *testing.T) {
	for _, answers := range [][]string{nil, {"2", "1"}} {
		r := newRig(t)
		r.say("Improve the landing page", max(len(answers), 1), answers...)
		question := r.restart().say("Enhance the home page", 1).Questions()[0].Text
		if strings.Contains(question, "earlier request") != (answers != nil) {
			t.Errorf("after the answers %q: %s", answers, question)
		}
	}
}

func TestSavingClearsWhatAKilledRunLeft(t *testing.T) {
	s := store{dir: t.TempDir()}
	old, recent, other := filepath.Join(s.dir, temporaryPrefix+"1"), filepath.Join(s.dir, temporaryPrefix+"2"), filepath.Join(s.dir, "notes")
	for path, age := range map[string]time.Duration{old: 2 * abandonedAfter, recent: time.Second, other: 2 * abandonedAfter} {
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, time.Time{}, time.Now().Add(-age))); err != nil {
			t.Fatal(err)
		}
	}
	if err := s.save("site", &decision{Version: formatVersion}); err != nil {
		t.Fatal(err)
	}
	if got, _ := filepath.Glob(filepath.Join(s.dir, "*")); !slices.Equal(got, []string{recent, other, s.path("site")}) {
		t.Errorf("the folder holds %q", got)
	}
}
