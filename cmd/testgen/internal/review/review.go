// Package review settles in the chat what a conversion left open.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/compile"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/sheet"
	"daehwa/cmd/testgen/internal/step"
	"daehwa/cmd/testgen/internal/target"
)

// Opening is the message that goes through all that is open.
const Opening = "review"

// errStop is the user's choice to answer no more.
var errStop = errors.New("stop")

// A Responder goes through the open phrases at [Opening], and shows the
// conversion of any other message.
type Responder struct {
	Project *project.Project
	Cases   []sheet.Case
	Target  target.Target // whose code is shown
}

// Respond implements chat.Responder.
func (r *Responder) Respond(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
	var reply strings.Builder
	if strings.EqualFold(request.Text, Opening) || request.Text == "검토" {
		if err := r.walk(ctx, w, &reply); err != nil {
			return err
		}
	} else {
		for _, item := range step.Items(request.Text) {
			r.show(&reply, item.Text)
		}
	}
	_, err := io.WriteString(w, cmp.Or(strings.TrimSpace(reply.String()), "That is no step."))
	return err
}

// show converts a text both ways, since its column decides what "A = 1" does.
func (r *Responder) show(reply io.Writer, text string) {
	asStep, asResult := r.describe(r.Project.Read(text, ir.Procedure)), r.describe(r.Project.Read(text, ir.Expected))
	if asStep == asResult {
		fmt.Fprintf(reply, "%s\n\n", asStep)
	} else {
		fmt.Fprintf(reply, "As a step:\n%s\nAs an expected result:\n%s\n\n", indent(asStep), indent(asResult))
	}
}

func (r *Responder) describe(reading step.Reading) string {
	if !reading.Understood() {
		return "Not converted: " + compile.Explain("", reading.Notes)
	}
	var refusal error
	ir.Walk(reading.Steps, func(s *ir.Step) { refusal = cmp.Or(refusal, r.Target.Refuses(s.Op)) })
	if refusal != nil {
		return "Not converted: " + refusal.Error()
	}
	lines := []string{strings.TrimRight(r.Target.Preview(reading.Steps), "\n")}
	if reading.Notes != nil {
		lines = append(lines, reading.Notes.Assumptions...)
	}
	return strings.Join(lines, "\nAssumed: ")
}

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }
