// Package review settles in the chat what a conversion left open.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/irjson"
)

// Opening is the message that goes through all that is open.
const Opening = "review"

// errStop is the user's choice to answer no more.
var errStop = errors.New("stop")

// A Responder goes through what is missing at [Opening], and shows the
// conversion of any other message.
type Responder struct {
	Project *project.Project
	Sheets  project.Sheets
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
			r.show(ctx, &reply, item.Text)
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	_, err := io.WriteString(w, cmp.Or(strings.TrimSpace(reply.String()), "That is no step."))
	return err
}

// show converts a text both ways, since its column decides what "A = 1" does. A
// model is asked only if the grammar understands it neither way.
func (r *Responder) show(ctx context.Context, reply io.Writer, text string) {
	sections := []ir.Section{ir.Procedure, ir.Expected}
	isPlain := slices.ContainsFunc(sections, func(s ir.Section) bool { return r.Project.Read(text, s).Understood() })
	describe := func(section ir.Section) string {
		if isPlain {
			return r.describe(r.Project.Read(text, section), section)
		}
		reading := r.Project.Assist(ctx, text, section, []target.Target{r.Target})
		if reading.Notes != nil && reading.Notes.Review {
			return "REVIEW: a model wrote this.\n" + r.describe(reading, section)
		}
		return r.describe(reading, section)
	}
	asStep, asResult := describe(sections[0]), describe(sections[1])
	if asStep == asResult {
		fmt.Fprintf(reply, "%s\n\n", asStep)
	} else {
		fmt.Fprintf(reply, "As a step:\n%s\nAs an expected result:\n%s\n\n", indent(asStep), indent(asResult))
	}
}

func (r *Responder) describe(reading bind.Reading, section ir.Section) string {
	if !reading.Understood() {
		return "Not converted: " + compile.Explain("", reading.Notes)
	}
	steps := r.Project.Steps(reading, section)
	var refusal error
	ir.Walk(steps, func(s *ir.Step) { refusal = cmp.Or(refusal, r.Target.Refuses(s.Op)) })
	var code string
	if refusal == nil {
		code = r.Target.Preview(steps)
	} else { // another target may take it, so it can be kept
		code = fmt.Sprintf("Not converted: %v\nIts IR:\n%s", refusal, irjson.New().Preview(steps))
	}
	lines := []string{strings.TrimRight(code, "\n")}
	if reading.Notes != nil {
		lines = append(lines, reading.Notes.Assumptions...)
	}
	return strings.Join(lines, "\nAssumed: ")
}

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }
