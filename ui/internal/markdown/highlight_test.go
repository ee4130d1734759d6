package markdown

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/chroma/v2"

	"daehwa/ui/internal/layout"
)

func TestEveryLexerColours(t *testing.T) {
	const code = "FROM a\nRUN echo \"b\"\nc: \"d\"\n\tif (e) return 1;\n<f g=\"h\">\ni = \"j\"\n"
	files, err := definitions.ReadDir("lexers")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".xml")
		lexer, err := loadLexer(name, chroma.NewLexerRegistry())
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(lex(t.Context(), lexer, code), func(spans []layout.Span) bool { return len(spans) > 0 }) {
			t.Errorf("%s colours nothing", name)
		}
	}
}

// A scriptedLexer takes its tokens from next, whatever the code.
type scriptedLexer struct {
	chroma.Lexer
	next chroma.Iterator
}

func (l scriptedLexer) Tokenise(*chroma.TokeniseOptions, string) (chroma.Iterator, error) {
	return l.next, nil
}

func TestFaultyLexerLeavesCodePlain(t *testing.T) {
	for name, next := range map[string]chroma.Iterator{
		"panics": func() chroma.Token { panic("faulty rule") },
		"strays": func() chroma.Token { return chroma.Token{Type: chroma.Keyword, Value: "other text\n"} },
	} {
		if spans := lex(t.Context(), scriptedLexer{next: next}, "a\n"); len(spans) != 1 || spans[0] != nil {
			t.Errorf("a lexer that %s gave %v", name, spans)
		}
	}
}

func TestLoopingLexerStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	looping := scriptedLexer{next: func() chroma.Token {
		cancel()
		return chroma.Token{Type: chroma.Text}
	}}
	if spans := lex(ctx, looping, "a\n"); spans != nil {
		t.Errorf("got %v", spans)
	}
}

func TestStuckLexerIsLeftAndNotRetried(t *testing.T) {
	stuck := scriptedLexer{next: func() chroma.Token {
		<-t.Context().Done()
		return chroma.EOF
	}}
	var h highlighter
	if spans := h.spans(stuck, "go", "return\n", 0); spans != nil {
		t.Errorf("got %v", spans)
	}
	if spans := h.spans(lexerFor("go"), "go", "return 1\n", time.Hour); spans != nil {
		t.Errorf("the grown code got %v", spans)
	}
	if spans := h.spans(lexerFor("go"), "go", "break\n", time.Hour); spans == nil {
		t.Error("other code got no spans")
	}
}
