// Stream is the chat screen on a Responder that streams Markdown, for "make bench".
// The message "SHAPE BYTES" asks for a reply of that shape and size.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui"
)

const (
	chunkBytes = 20
	// A millisecond's pause after this many bytes lets frames be drawn in
	// proportion to the size.
	burstBytes = 400
)

// shapes holds each reply's opening, and the format of its repeated part.
var shapes = map[string][2]string{
	"mixed":     {"", "## 단계 %d\n\nSome **bold** text와 `코드`.\n\n- one\n- 둘\n\n| a | 나 |\n|---|---|\n| 1 | 2 |\n\n```go\nreturn nil\n```\n\n"},
	"code":      {"```go\n", "\tfmt.Println(\"줄\", %d) // one more\n"},
	"paragraph": {"", "문장 %d has *some* words in it. "},
}

func stream(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
	var name string
	var size int
	if _, err := fmt.Sscan(r.Text, &name, &size); err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString(shapes[name][0])
	for i := 0; text.Len() < size; i++ {
		fmt.Fprintf(&text, shapes[name][1], i)
	}
	reply := text.String() + "\nTHE END"
	for at := 0; at < len(reply); at += chunkBytes {
		if _, err := io.WriteString(w, reply[at:min(at+chunkBytes, len(reply))]); err != nil {
			return err
		}
		if at%burstBytes == 0 {
			time.Sleep(time.Millisecond)
		}
	}
	return nil
}

func run(ctx context.Context) error {
	conv, err := live.Start(ctx, live.Backend{Responder: chat.ResponderFunc(stream), Markdown: true}.Open)
	if err != nil {
		return err
	}
	defer conv.Close()
	screen, err := ui.Terminal()
	if err != nil {
		return err
	}
	return ui.Run(ctx, screen, conv, ui.Options{})
}

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}
