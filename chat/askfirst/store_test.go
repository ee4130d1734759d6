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
		if wantParts(t, text, "Goal: More sign-ups", "Desktop first"); strings.Contains(text, old) {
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
	wantParts(t, r.say("Improve the landing page", 0).Notes(), renamed)
	r.write(renamed, `{"version":1,"request":"Improve the landing page"}`)
	if _, err := r.try("Improve the landing page"); err == nil || !strings.Contains(err.Error(), renamed) {
		t.Errorf("got %v", err)
	}

	r = newRig(t)
	r.write(".chat", "a file")
	r.say("Improve the landing page", 1)
	wantParts(t, r.say("Improve the landing page", 0).Notes(), english().unsaved)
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
	old, recent, other := filepath.Join(s.dir, ".daehwa-1.tmp"), filepath.Join(s.dir, ".daehwa-2.tmp"), filepath.Join(s.dir, "notes")
	for path, age := range map[string]time.Duration{old: time.Hour, recent: time.Second, other: time.Hour} {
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

func TestADamagedFileIsReportedAndLeft(t *testing.T) {
	for text, reason := range map[string]string{`{"version":1,"goal":`: "unexpected end", `{"version":2}`: "newer", `{}`: "no version"} {
		r := newRig(t)
		r.say("Improve the landing page", 1)
		file := r.files()[0]
		r.write(file, text)
		wantParts(t, r.say("Improve the landing page", 1).Notes(), file, reason)
		r.say("Improve the landing page", 0)
		r.say("clarify again", 1)
		if now, _ := os.ReadFile(file); string(now) != text || len(r.files()) != 1 {
			t.Errorf("the file is now %q", now)
		}
	}
}

func TestAnUnwritableFolderIsAWarning(t *testing.T) {
	r := newRig(t)
	r.write(".chat", "a file")
	wantParts(t, r.say("Improve the landing page", 1).Notes(), "Cannot write to", "not a directory")
	r.say("improve the landing page!", 0)
}

func TestVersion1FilesStillServe(t *testing.T) {
	r := newRig(t)
	r.options.Decisions = "../../testdata/askfirst/decisions-v1"
	r = r.restart()
	for _, text := range []string{"Improve the landing page", "랜딩 페이지 개선해줘", "优化一下首页"} {
		wantParts(t, r.say(text, 0).Reply(), "\n- ")
		wantParts(t, r.sent(), "web/landing.html [investigated]", "[user]", "[assumed]")
	}
	r.say("make the site modern", 0)
	wantParts(t, r.sent(), "Answer: How far may the look change? → As far as the request needs [assumed]")
}
