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
			var right, found, wanted float64
			for line := range strings.Lines(string(table)) {
				row := strings.SplitN(strings.TrimSpace(line), "\t", 3)
				if len(row) < 3 || row[1] != language {
					continue
				}
				f := Read(strings.ReplaceAll(row[2], `\n`, "\n"))
				got, want := f.Vague || f.Outright, row[0] == "ask"
				if got != want {
					t.Logf("not %s: %s", row[0], row[2])
				}
				right, found, wanted = right+one(got && want), found+one(got), wanted+one(want)
			}
			t.Logf("%s %s: precision %.1f%%, recall %.1f%%", filepath.Base(file), language, 100*right/found, 100*right/wanted)
			if right < 0.9*found || right < 0.9*wanted || wanted == 0 {
				t.Errorf("%s is below 90%% in %s", filepath.Base(file), language)
			}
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
