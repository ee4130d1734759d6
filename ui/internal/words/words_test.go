package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"testing"
)

func TestOnlyAKoreanLocaleChoosesKorean(t *testing.T) {
	for locale, want := range map[string]Language{
		"ko_KR.UTF-8": Korean, "ko_KR.eucKR": Korean, "ko": Korean, "ko-KR": Korean, "ko.UTF-8": Korean,
		"": English, "C.UTF-8": English, "kok_IN": English, "en_KR": English,
	} {
		if got := ForLocale(locale); got != want {
			t.Errorf("ForLocale(%q) is %d, want %d", locale, got, want)
		}
	}
}

func TestKoreanHasEveryPhraseOutsideTheTranscript(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "words.go", nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	sameInBoth := []string{Product, EmptyKorean, EmptyEnglish, WritePrompt}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.GenDecl:
			return node.Doc.Text() != "The transcript.\n"
		case *ast.BasicLit:
			if phrase, _ := strconv.Unquote(node.Value); korean()[phrase] == "" && !slices.Contains(sameInBoth, phrase) {
				t.Errorf("korean.go lacks %q", phrase)
			}
		}
		return true
	})
}

func TestKoreanKeepsTheVerbsOfAFormat(t *testing.T) {
	verbs := regexp.MustCompile(`%.`)
	for phrase, translation := range korean() {
		if !slices.Equal(verbs.FindAllString(phrase, -1), verbs.FindAllString(translation, -1)) {
			t.Errorf("%q has other verbs than %q", translation, phrase)
		}
	}
}

func TestOnlyOurOwnStatusIsTranslated(t *testing.T) {
	for status, want := range map[string]string{
		"starting copilot": "copilot 시작 중", MakingRoom: "컨텍스트 정리 중", "starting the tests": "starting the tests", "Files": "Files", "50%s": "50%s",
	} {
		if got := Korean.Status(status); got != want {
			t.Errorf("%q became %q, want %q", status, got, want)
		}
	}
}
