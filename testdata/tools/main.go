// Tools is the chat screen on a Responder that calls tools, for "make bench". The
// message "calls N" asks for N calls, and "output N" for one that prints N bytes.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"strconv"
	"strings"
	"time"

	"daehwa/chat"
	"daehwa/chat/files"
	"daehwa/chat/live"
	"daehwa/ui"
)

// burstBytes of output come each millisecond, all so far with each update.
const burstBytes = 8 << 10

func respond(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
	var what string
	var n int
	if _, err := fmt.Sscan(r.Text, &what, &n); err != nil {
		return err
	}
	if what == "calls" {
		calls(w, n)
	} else {
		output(w, n)
	}
	_, err := io.WriteString(w, "THE END")
	return err
}

func calls(w chat.ReplyWriter, n int) {
	for i := range n {
		call := chat.Tool{ID: strconv.Itoa(i), Command: fmt.Sprint("go test ./꾸러미", i), State: chat.Running}
		chat.Emit(w, new(call))
		call.State, call.Output = chat.Failed, "--- FAIL: TestAdd\nFAIL\n"
		chat.Emit(w, &call)
	}
}

func output(w chat.ReplyWriter, size int) {
	var text strings.Builder
	for text.Len() < size {
		for end := text.Len() + burstBytes; text.Len() < end; {
			fmt.Fprintf(&text, "\x1b[32mok\x1b[0m\t시험 %d passed\n", text.Len())
		}
		chat.Emit(w, &chat.Tool{ID: "make", Command: "make", State: chat.Running, Output: text.String()})
		time.Sleep(time.Millisecond)
	}
}

func run(ctx context.Context) error {
	backend := live.Backend{Responder: chat.ResponderFunc(respond), Markdown: true, Accepts: func(chat.Attachment) error { return nil }}
	conv, err := live.Start(ctx, backend.Open)
	if err != nil {
		return err
	}
	defer conv.Close()
	screen, err := ui.Terminal()
	if err != nil {
		return err
	}
	return ui.Run(ctx, screen, conv, ui.Options{Files: files.New(".")})
}

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}
