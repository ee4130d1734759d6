package markdown

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/chroma/v2"
	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

const (
	highlightBudget   = 200 * time.Millisecond // for all the code in one block
	maxHighlightBytes = 2 * codeWindow
	maxRemembered     = 4
)

// A colourer sets the spans of lines of code, and leaves their text alone.
type colourer func(language string, lines []layout.Text)

func noColours(string, []layout.Text) {}

// A highlighter remembers its latest results, because a growing block is laid
// out for every frame.
type highlighter struct {
	budget time.Duration
	recent []highlighted // oldest first
}

type highlighted struct {
	language, code string
	spans          [][]layout.Span // by line, or nil if it took too long
}

// begin returns the colourer for one block.
func (h *highlighter) begin() colourer {
	remaining := h.budget
	return func(language string, lines []layout.Text) {
		var code strings.Builder
		for _, line := range lines {
			code.WriteString(line.S + "\n")
		}
		if len(lines) == 0 || code.Len() > maxHighlightBytes || remaining <= 0 {
			return
		}
		lexer := lexerFor(language)
		if lexer == nil {
			return
		}
		start := time.Now()
		for i, spans := range h.spans(lexer, language, code.String(), remaining) {
			lines[i].Spans = spans
		}
		remaining -= time.Since(start)
	}
}

func (h *highlighter) spans(lexer chroma.Lexer, language, code string, limit time.Duration) [][]layout.Span {
	earlier := slices.IndexFunc(h.recent, func(old highlighted) bool {
		return old.language == language && strings.HasPrefix(code, strings.TrimSuffix(old.code, "\n"))
	})
	switch {
	case earlier >= 0:
		// Code that was too slow is not tried again each time it grows.
		if old := h.recent[earlier]; old.code == code || old.spans == nil {
			return old.spans
		}
		h.recent = slices.Delete(h.recent, earlier, earlier+1)
	case len(h.recent) == maxRemembered:
		h.recent = slices.Delete(h.recent, 0, 1)
	}
	spans := lexWithin(limit, lexer, code)
	h.recent = append(h.recent, highlighted{language, code, spans})
	return spans
}

// lexWithin returns nil if the time runs out. A regular expression cannot be
// interrupted, so the lexer runs aside and stops by itself at its next token.
func lexWithin(limit time.Duration, lexer chroma.Lexer, code string) [][]layout.Span {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	done := make(chan [][]layout.Span, 1)
	go func() { done <- lex(ctx, lexer, code) }()
	select {
	case spans := <-done:
		return spans
	case <-ctx.Done():
		return nil
	}
}

// lex returns the spans of each line of code, which ends in a line end. From
// any point at which the lexer fails or strays from the code, there are none.
func lex(ctx context.Context, lexer chroma.Lexer, code string) (spans [][]layout.Span) {
	spans = make([][]layout.Span, strings.Count(code, "\n"))
	defer func() { _ = recover() }() // chroma reports a faulty rule by panicking
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, code)
	if err != nil {
		return spans
	}
	var line builder
	for y := 0; y < len(spans); {
		token := next()
		if ctx.Err() != nil {
			return nil
		}
		rest, faithful := strings.CutPrefix(code, token.Value)
		if token == chroma.EOF || !faithful {
			break
		}
		code = rest
		for part := range strings.Lines(token.Value) {
			part, ended := strings.CutSuffix(part, "\n")
			line.write(part, tokenStyle(token.Type))
			if ended {
				spans[y] = line.take().Spans
				y++
			}
		}
	}
	return spans
}

func tokenStyle(t chroma.TokenType) tcell.Style {
	switch {
	case t == chroma.KeywordConstant, t.InSubCategory(chroma.LiteralNumber):
		return coloured(red)
	case t == chroma.KeywordType, t == chroma.NameBuiltin, t == chroma.NameClass, t == chroma.NameTag, t == chroma.NameDecorator:
		return coloured(cyan)
	case t.InCategory(chroma.Keyword), t == chroma.OperatorWord, t == chroma.NameAttribute, t.InSubCategory(chroma.CommentPreproc):
		return coloured(magenta)
	case t.InSubCategory(chroma.LiteralString):
		return coloured(green)
	case t.InCategory(chroma.Comment):
		return dim()
	}
	return plain()
}
