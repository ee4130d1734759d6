package detect

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each file of sentences is model-labelled. LABELLED names others to score.
func TestPrecisionAndRecall(t *testing.T) {
	pattern := os.Getenv("LABELLED")
	if pattern == "" {
		pattern = "../../../../testdata/askfirst/*.tsv"
	}
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatal("there are no sentences")
	}
	for _, file := range files {
		table, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, language := range []string{"en", "ko", "zh"} {
			var rows, right, found, wanted float64
			for line := range strings.Lines(string(table)) {
				row := strings.SplitN(strings.TrimSpace(line), "\t", 3)
				if len(row) < 3 || row[1] != language {
					continue
				}
				rows++
				f := Read(strings.ReplaceAll(row[2], `\n`, "\n"))
				got, want := f.Vague || f.Outright, row[0] == "ask"
				if got != want {
					t.Logf("not %s: %s", row[0], row[2])
				}
				right, found, wanted = right+one(got && want), found+one(got), wanted+one(want)
			}
			if rows == 0 {
				continue
			}
			t.Logf("%s %s: precision %.1f%%, recall %.1f%%", filepath.Base(file), language, 100*right/found, 100*right/wanted)
			if right < 0.9*found || right < 0.9*wanted || wanted == 0 {
				t.Errorf("%s is below 90%% in %s", filepath.Base(file), language)
			}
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
		if !Read(pair[0]).Vague || Read(pair[1]).Vague {
			t.Errorf("%s: only the first of %q is vague", rule, pair)
		}
	}
}

func one(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func FuzzRead(f *testing.F) {
	f.Add("it's \"화면\" 좀 개선해줘 ```优化`一下 3.5 s")
	f.Fuzz(func(t *testing.T, text string) {
		if fenced := "```\n" + strings.NewReplacer("`", "", "~", "", "｀", "", "～", "", "`", "").Replace(text); Read(fenced).Vague {
			t.Errorf("code was judged: %q", fenced)
		}
		Read(text)
	})
}
