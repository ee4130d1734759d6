package askfirst

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"daehwa/chat/askfirst/internal/survey"
)

const shopDir = "../../testdata/askfirst/shop"

func shop(t testing.TB) survey.Report {
	t.Setenv("PATH", "") // without git
	report, err := survey.Take(t.Context(), shopDir)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestWhichWordsClaimToBePaths(t *testing.T) {
	report := shop(t)
	for text, want := range map[string][]string{
		"See `web/cart.html`, App.js:12 and (src/lib).":         {"web/cart.html", "App.js", "src/lib"},
		"web/cart.html에서, 在web/首页.vue中":                         {"web/cart.html", "web/首页.vue"},
		"app/(shop)/[id]/page.tsx or @web/checkout or legacy/":  {"app/(shop)/[id]/page.tsx", "web/checkout", "legacy/"},
		`../other, /etc/passwd, ~/.ssh and web\cart.html`:       {"../other", "/etc/passwd", "~/.ssh", "web/cart.html"},
		"components/payments":                                   {"components/payments"},
		"UI/UX and/or Node.js, 1/2 of /login, https://a.b/c.js": nil,
		"카드/계좌 결제, .tsx files":                                  nil,
	} {
		if got := pathsIn(text, report); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestADraftIsMadeFitToShow(t *testing.T) {
	absolute, _ := filepath.Abs(shopDir + "/web/cart.html")
	good := question{"Why?", "cart.html and /web/landing.html are short", []string{"a", "b"}, 2}
	reply, _ := json.Marshal(draft{
		Goal: "Red\x1b[31m\n- Goal: x\u202e", Target: "src/Cart.tsx", FirstSlice: "<the first small step>", NonGoals: []string{"", "new.js", "x", "x"},
		Questions: []question{
			{"Where?", "README.md", []string{"web/pay.html", "../field.tsv", absolute, "web/"}, 4},
			{"What?", "docs/plan.md says so", []string{"a", "b"}, 1},
			good, good,
		},
	})
	got, pruned, err := parseDraft(string(reply), "add new.js", shop(t))
	want := draft{Goal: "Red [31m - Goal: x", NonGoals: []string{"new.js", "x"}, Questions: []question{{"Where?", "README.md", []string{filepath.FromSlash("web/cart.html"), "web/"}, 2}, good}}
	if err != nil || !pruned || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, %v", got, pruned, err)
	}
}

func TestAMalformedDraftSaysWhy(t *testing.T) {
	report := shop(t)
	for reply, why := range map[string]string{
		`{"goal": "x"}`:        "no JSON object with questions",
		`{"questions": "one"}`: `"questions" is of the wrong type`,
		`{"questions": [{"text": "a", "options": ["a", "b"], "default": 1}]}`:                        "has no evidence",
		`{"questions": [{"text": "a", "evidence": "e", "options": ["a"], "default": 1}]}`:            "lacks options",
		`{"questions": [{"text": "a", "evidence": "e", "options": ["a", "b"]}]}`:                     "no option",
		`{"questions": [{"text": "a", "evidence": "e", "options": ["a.go", "b.go"], "default": 1}]}`: "not in the project",
		draftForm: "has no text",
	} {
		if _, _, err := parseDraft(reply, "", report); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: got %v, want %q", reply, err, why)
		}
	}
}

func FuzzParseDraft(f *testing.F) {
	report := shop(f)
	f.Add(cartDraft)
	f.Fuzz(func(t *testing.T, reply string) {
		d, _, _ := parseDraft(reply, "", report)
		for i, q := range d.Questions {
			if i >= maxQuestions || q.defaultText() == "" || strings.ContainsFunc(q.Text+q.Evidence+strings.Join(q.Options, ""), unicode.IsControl) {
				t.Errorf("question %d is %+v", i+1, q)
			}
		}
	})
}
