package detect

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const sets = "../../../../testdata/askfirst/"

// A row is a model-labelled sentence: ask, thin or pass.
type row struct{ label, language, text string }

func rowsOf(t *testing.T, file string) (rows []row) {
	table, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		if cells := strings.SplitN(strings.TrimSpace(line), "\t", 3); len(cells) == 3 && cells[0] != "label" {
			rows = append(rows, row{cells[0], cells[1], strings.ReplaceAll(cells[2], `\n`, "\n")})
		}
	}
	return rows
}

// A tally counts the rows of each label by their route.
type tally map[string][3]float64

func tallyOf(rows []row) tally {
	counts := tally{}
	for _, r := range rows {
		routes := counts[r.label]
		routes[Read(r.text, "").Route]++
		counts[r.label] = routes
	}
	return counts
}

func (t tally) share(label string, routes ...Route) (part float64) {
	for _, route := range routes {
		part += t[label][route]
	}
	return part / (t[label][Clear] + t[label][Thin] + t[label][Vague])
}

// These sets know no thin requests, so they judge only what is vague.
func TestVagueSentencesAreFoundInEachLanguage(t *testing.T) {
	files, _ := filepath.Glob(sets + "*.tsv")
	if files = slices.DeleteFunc(files, func(file string) bool { return filepath.Base(file) == "field.tsv" }); len(files) == 0 {
		t.Fatal("there are no sentences")
	}
	for _, file := range files {
		byLanguage := map[string][]row{}
		for _, r := range rowsOf(t, file) {
			byLanguage[r.language] = append(byLanguage[r.language], r)
		}
		for language, rows := range byLanguage {
			counts := tallyOf(rows)
			precision, recall := counts["ask"][Vague]/(counts["ask"][Vague]+counts["pass"][Vague]), counts.share("ask", Vague)
			t.Logf("%s %s: precision %.3f, recall %.3f", filepath.Base(file), language, precision, recall)
			if good := precision >= 0.9 && recall >= 0.9; !good {
				t.Errorf("%s is below 90%% in %s", filepath.Base(file), language)
			}
		}
	}
}

// LABELLED names another file to score.
func TestPromptsFromTheField(t *testing.T) {
	counts := tallyOf(rowsOf(t, cmp.Or(os.Getenv("LABELLED"), sets+"field.tsv")))
	t.Logf("as [clear thin vague]: %v", counts)
	if os.Getenv("LABELLED") == "" && len(counts) != 3 { // the share of a missing label is NaN, which passes any bound
		t.Fatal("field.tsv does not have all of ask, thin and pass")
	}
	if caught, flagged := counts.share("ask", Vague), counts.share("pass", Vague); caught < 0.7 || flagged > 0.05 {
		t.Errorf("rules alone question %.2f of ask, and %.2f of pass", caught, flagged)
	}
	if caught, flagged := counts.share("thin", Thin, Vague), counts.share("pass", Thin, Vague); caught < 0.7 || flagged > 0.1 {
		t.Errorf("a model drafts for %.2f of thin, and %.2f of pass", caught, flagged)
	}
}

// The digests are of the keys that the first release gives each set's sentences.
func TestKeysDoNotDrift(t *testing.T) {
	for file, want := range map[string]string{
		"chinese.tsv":   "870f289ed194",
		"dev.tsv":       "891a814846d2",
		"everyday.tsv":  "79fcaa37cf2b",
		"hard.tsv":      "bd9cad82efa6",
		"heldout.tsv":   "71276411adf9",
		"idioms.tsv":    "d8f5bcb8de96",
		"personas.tsv":  "2d96abc6e453",
		"plain.tsv":     "d41222ec161f",
		"registers.tsv": "1e77db89ce2b",
		"workplace.tsv": "56bc89bcfc8d",
	} {
		digest := sha256.New()
		for _, r := range rowsOf(t, sets+file) {
			fmt.Fprintln(digest, Key(r.text))
		}
		if got := fmt.Sprintf("%x", digest.Sum(nil)[:6]); got != want {
			t.Errorf("a key in %s has changed, so a stored decision may not be found", file)
		}
	}
}

func TestMessagesAreRoutedAsVagueThinOrClear(t *testing.T) {
	long := strings.Repeat("Orders sync with the warehouse ledger. ", 20)
	for route, messages := range map[Route][]string{
		Vague: {
			"make it responsive", "optimize the app, don't break any existing functionality", "기존 기능은 유지하면서 코드 최적화 해줘",
			"디자인이 맘에 안 들어 다시 해줘", "clarify the requirements", "스펙부터 정리하자", long + "Clarify the requirements.",
		},
		Thin: {"add authentication", "add dark mode to the app", "Improve the checkout", "fix the bugs", "버그 좀 고쳐줘", "로그인 기능 추가해줘", "加个登录功能"},
		Clear: {
			"로딩이 끝나지 않아. 개선해줘", "실행이 안돼 개선해줘", "The app crashes on startup, please improve it", // a symptom
			"add a delete button", "add a tooltip below the chart", "add retries to fetchOrders", "add 3 retries", // a named change
			"write up the spec", "스펙 정리해줘", "날짜 범위 확인해줘", "check the request body", // no requirements to clarify
			"yes, improve it", "응 그렇게 개선해줘", "optimize it as you suggested", // an answer
			"refactor it like this:", "make the app work", "does Flask support websockets?", long + "Gather requirements. " + long,
		},
	} {
		for _, message := range messages {
			if got := Read(message, "").Route; got != route {
				t.Errorf("%q is %v, want %v", message, got, route)
			}
		}
	}
}

func TestAnAnswerToTheAgentIsClear(t *testing.T) {
	for _, test := range []struct {
		reply, message string
		want           Route
	}{
		{"I found three slow queries. Shall I rewrite them?", "optimize it", Clear},
		{"Shall I tidy the layout as well?", "ok, improve the layout", Clear},
		{"Next I can add authentication or search.", "add authentication", Clear},
		{"중복 코드가 있습니다. 정리할까요?", "네 코드 정리해줘", Clear},
		{"Done. Anything else?", "add authentication", Thin},
		{"Done. Anything else?", "improve the site", Vague},
		{"안녕하세요! 무엇을 도와드릴까요?", "개선해줘", Vague},
		{"Shall I commit this?", "make it modern", Vague},
		{"Done.", "optimize it", Vague},
	} {
		if got := Read(test.message, test.reply).Route; got != test.want {
			t.Errorf("%q after %q is %v, want %v", test.message, test.reply, got, test.want)
		}
	}
}

// A score of 90% would hide the loss of any one of these rules.
func TestEachRuleTellsAPairApart(t *testing.T) {
	for rule, pair := range map[string][2]string{
		"an adjective by its place":  {"Make the design more whimsical", "Give me more examples"},
		"an adjective behind 更":      {"让界面更有烟火气", "让弹幕更有烟火气"},
		"an adjective before 一点":     {"把页面弄俏皮一点", "你说俏皮一点"},
		"a complaint behind 太":       {"页面太磨叽了，改一下", "页面太磨叽了"},
		"one character is a name":    {"优化一下文件", "优化一下文件夹"},
		"a number is a label":        {"Beautify the page", "Beautify the 404 page"},
		"a flourish is no name":      {"把网站优化个底朝天", "把网站优化成单页的"},
		"a question asks a favour":   {"能让网站更快吗", "这样改能让网站更快吗"},
		"a question about a means":   {"Would you make the app faster?", "Would caching make the app faster?"},
		"a subject of should":        {"The design should improve", "The weather should improve"},
		"praise is no wish":          {"你改得好一点", "你改得很好"},
		"a report names who did it":  {"帮我把界面改漂亮了", "小陈把界面改漂亮了"},
		"a demand is a criterion":    {"整理代码，确保质量", "整理代码，确保 lint 安静"},
		"a demand in Korean":         {"코드 정리해줘", "코드 정리해줘, 린트 0개가 목표야"},
		"a number in words":          {"优化一下程序", "优化一下程序，两秒"},
		"a deadline is no criterion": {"Improve the site by 5 pm", "Improve the site by 5"},
	} {
		if Read(pair[0], "").Route != Vague || Read(pair[1], "").Route == Vague {
			t.Errorf("%s: only the first of %q is vague", rule, pair)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("it's \"화면\" 좀 개선해줘 ```优化`一下 3.5 s")
	f.Fuzz(func(t *testing.T, text string) {
		if fenced := "```\n" + strings.NewReplacer("`", "", "~", "", "｀", "", "～", "", "`", "").Replace(text); Read(fenced, "").Route != Clear {
			t.Errorf("code was judged: %q", fenced)
		}
		Read(text, text)
	})
}
