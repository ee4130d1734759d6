package line_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/line"
)

// listening starts a conversation that sends each message to heard.
func listening(t *testing.T, verbatim bool) (conv *live.Conversation, heard chan string) {
	heard = make(chan string, 16)
	respond := func(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
		heard <- r.Text
		_, err := io.WriteString(w, "ok")
		return err
	}
	return startWith(t, live.Backend{Responder: chat.ResponderFunc(respond), Verbatim: verbatim}), heard
}

// wantPiped checks which messages in becomes, and that it is refused with a text
// that holds refusal, or not at all if that is empty.
func wantPiped(t *testing.T, in io.Reader, verbatim, oneTurn bool, want []string, refusal string) {
	t.Helper()
	conv, heard := listening(t, verbatim)
	var stderr strings.Builder
	var err error
	if options := (line.Options{In: in, Out: io.Discard, Err: &stderr}); oneTurn {
		err = line.Prompt(t.Context(), conv, "", options)
	} else {
		err = line.Run(t.Context(), conv, options)
	}
	var got []string
	for len(heard) > 0 {
		got = append(got, <-heard)
	}
	if !slices.Equal(got, want) || (err != nil) != (refusal != "") || !strings.Contains(stderr.String(), refusal) {
		t.Errorf("sent %.20q, want %.20q; %v\n%s", got, want, err, &stderr)
	}
}

func TestLineEndsAndEncodings(t *testing.T) {
	const broken = "line 2: the text is not valid UTF-16"
	for name, test := range map[string]struct {
		in      string
		want    []string
		refusal string
	}{
		"CR":                      {"a\rb\r", []string{"a", "b"}, ""},
		"mixed ends":              {"a\r\nb\r\rc\n\rd\r\n", []string{"a", "b", "", "c", "", "d"}, ""},
		"CRLF is one line":        {"a\r\nb\r\xff\r", []string{"a", "b"}, "line 3: the text is not UTF-8"},
		"half a character":        {"a\n\xea\xb0", []string{"a"}, "line 2: the text is not UTF-8"},
		"CR in UTF-16":            {"\xff\xfea\x00\r\x00\x0d\xac", []string{"a", "갍"}, ""},
		"a real U+FFFD":           {"\xff\xfe\xfd\xff", []string{"\ufffd"}, ""},
		"a surrogate pair":        {"\xfe\xff\xd8\x3d\xde\x00", []string{"😀"}, ""},
		"a lone high surrogate":   {"\xff\xfea\x00\n\x00\x3d\xd8\n\x00b\x00", []string{"a", "b"}, broken},
		"a lone low surrogate":    {"\xfe\xff\x00a\x00\n\xde\x00\x00\n\x00b", []string{"a", "b"}, broken},
		"half a pair at the end":  {"\xff\xfea\x00\n\x00\x3d\xd8", []string{"a"}, broken},
		"an odd byte at the end":  {"\xff\xfea\x00\n\x00b", []string{"a"}, broken},
		"UTF-16 longer than 4 KB": {"\xff\xfe" + strings.Repeat("\x00\xac\x3d\xd8\x00\xde", 3000), []string{strings.Repeat("가😀", 3000)}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			wantPiped(t, strings.NewReader(test.in), true, false, test.want, test.refusal)
			wantPiped(t, iotest.OneByteReader(strings.NewReader(test.in)), true, false, test.want, test.refusal)
		})
	}
	wantPiped(t, strings.NewReader("\xff\xfea\x00b"), false, true, nil, "not valid UTF-16")
}

func TestCRIsSubmittedWithoutTheNextByte(t *testing.T) {
	for _, text := range []string{"a\r", "\xff\xfea\x00\r\x00"} {
		conv, heard := listening(t, false)
		in, feed := io.Pipe()
		result := make(chan error, 1)
		go func() { result <- line.Run(t.Context(), conv, line.Options{In: in, Out: io.Discard, Err: io.Discard}) }()
		_, _ = io.WriteString(feed, text)
		got := await(t, heard)
		_ = feed.Close()
		if err := await(t, result); got != "a" || err != nil {
			t.Errorf("%q sent %q; Run = %v", text, got, err)
		}
	}
}

func TestReadErrorRefusesOnlyTheUnfinishedLine(t *testing.T) {
	in := io.MultiReader(strings.NewReader("a\nb"), iotest.ErrReader(errors.New("boom")))
	wantPiped(t, iotest.DataErrReader(in), false, false, []string{"a"}, "line 2: cannot read the input: boom")
}

func TestLimitAppliesAfterTrimming(t *testing.T) {
	largest := strings.Repeat("a", chat.MaxMessageBytes)
	space := strings.Repeat(" \u3000\t", 400_000) // reads end inside the wide space too
	for name, test := range map[string]struct {
		in       string
		verbatim bool
		want     []string
		refusal  string
	}{
		"space around":       {in: space + largest + space, want: []string{largest}},
		"one byte over":      {in: space + largest + "a" + space, refusal: "is 1048577 bytes"},
		"space inside":       {in: "a" + space + "b", refusal: "is 2000002 bytes"},
		"Verbatim, in limit": {in: " " + largest[2:] + " ", verbatim: true, want: []string{" " + largest[2:] + " "}},
		"Verbatim, over":     {in: largest + " ", verbatim: true, refusal: "is 1048577 bytes"},
		"Verbatim, blank":    {in: space, verbatim: true, refusal: "is 2000000 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, oneTurn := range []bool{false, true} {
				wantPiped(t, strings.NewReader(test.in+"\r\n"), test.verbatim, oneTurn, test.want, test.refusal)
			}
		})
	}
}

func TestOneTurnRefusesEndlessInput(t *testing.T) {
	for _, b := range []byte{'y', ' '} {
		wantPiped(t, endless(b), false, true, nil, "over the limit")
	}
}

func TestOneTurnSaysThatItWaitsForItsInput(t *testing.T) {
	for name, test := range map[string]struct {
		late    string
		ends    bool
		refusal string
	}{
		"it comes":       {late: "b", ends: true},
		"too much comes": {late: strings.Repeat("b", chat.MaxMessageBytes), refusal: "over the limit"},
	} {
		synctest.Test(t, func(t *testing.T) {
			conv, heard := listening(t, false)
			in, feed := io.Pipe()
			defer feed.Close()
			said, stderr := io.Pipe()
			defer said.Close()
			result, began := make(chan error, 1), time.Now()
			go func() {
				result <- line.Prompt(t.Context(), conv, "a", line.Options{In: in, Out: io.Discard, Err: stderr})
			}()
			lines := bufio.NewScanner(said)
			if lines.Scan(); !strings.Contains(lines.Text(), "waiting for standard input") || time.Since(began) != 2*time.Second {
				t.Errorf("%s: after %v it said %q", name, time.Since(began), lines.Text())
			}
			if _, _ = io.WriteString(feed, test.late); test.ends {
				_ = feed.Close()
				if got, err := <-heard, <-result; got != "a\n\nb" || err != nil {
					t.Errorf("%s: sent %q; %v", name, got, err)
				}
			} else if lines.Scan(); !strings.Contains(lines.Text(), test.refusal) || <-result == nil {
				t.Errorf("%s: it said %q", name, lines.Text())
			}
		})
	}
}

func TestLongWhiteSpaceIsDroppedWithoutBeingHeld(t *testing.T) {
	space := func() io.Reader { return io.LimitReader(endless(' '), 16<<20) }
	in := io.MultiReader(space(), strings.NewReader("\na"), space())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	wantPiped(t, in, false, false, []string{"a"}, "")
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 12<<20 {
		t.Errorf("%d bytes were allocated", allocated)
	}
}
