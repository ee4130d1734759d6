package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"daehwa/cmd/internal/cli"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/project"
)

func explainCommand(bench *benchFlags) *cobra.Command {
	var column string
	columns := []string{string(ir.Precondition), string(ir.Procedure), string(ir.Expected)}
	cmd := &cobra.Command{
		Use:   "explain TEXT",
		Short: "Show how a step is read, or why it is not",
		Long: `Show how a step is read: the rules that matched, its signals, its notation and each
target's code. If it is refused, show the words at fault and what would convert.`,
		Example: `  testgen explain "차속을 45km/h로 설정한다"
  testgen explain --as expected "The fog lamp turns on within 1 s"`,
		RunE: func(cmd *cobra.Command, words []string) error {
			items := step.Items(strings.Join(words, " "))
			if len(items) == 0 {
				return cli.Usage(errors.New("give a step to explain"))
			} else if !slices.Contains(columns, column) {
				return cli.Usage(fmt.Errorf("--as can be precondition, step or expected, not %q", column))
			}
			p, err := bench.open(newLog())
			if err != nil {
				return err
			}
			defer p.Close()
			e := explanation{Project: p, out: cmd.OutOrStdout(), section: ir.Section(column)}
			for i, item := range items {
				if i > 0 {
					fmt.Fprintln(e.out)
				}
				if err := e.item(item.Text); err != nil {
					return err
				}
			}
			if e.refused {
				return unconverted
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&column, "as", string(ir.Procedure), "read it as in this `COLUMN`: precondition, step or expected")
	_ = cmd.RegisterFlagCompletionFunc("as", cobra.FixedCompletions(columns, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// An explanation prints labelled paragraphs.
type explanation struct {
	*project.Project
	out     io.Writer
	section ir.Section
	refused bool
}

func (e *explanation) print(label string, lines ...string) {
	for _, line := range lines {
		fmt.Fprintf(e.out, "%-9s %s\n", label, printable(line))
		label = ""
	}
}

func (e *explanation) item(text string) error {
	account := e.Explain(text, e.section)
	e.print("Text", strings.Split(text, "\n")...)
	if !account.Understood() {
		e.refusal(text, account)
		return nil
	}
	e.print("Rules", rulesOf(account)...)
	if notes := account.Notes; notes != nil {
		var matches []string
		for _, m := range notes.Matches {
			matches = append(matches, fmt.Sprintf("“%s” is %s: %s", m.Phrase, m.Signal, m.How))
		}
		e.print("Signals", matches...)
		e.print("Assumed", slices.Concat(notes.Assumptions, notes.Chosen)...)
		e.print("Warning", notes.Warnings...)
	}
	e.print("Notation", e.Notation(account.Reading, e.section))
	if slices.ContainsFunc(account.Steps, func(s bind.Step) bool { return s.Variants != nil }) {
		e.print("Runs", "once for each value; this is the first run")
	}
	return e.code(e.Steps(account.Reading, e.section))
}

// rulesOf lists those that built something, with their words. It leaves out a rule
// that only passes on what another made of the same words.
func rulesOf(account step.Account) (lines []string) {
	if account.Derivation == nil {
		return []string{"none is needed"}
	}
	var shown []int // the depths of the rules around the one in hand
	for depth, m := range account.Derivation.All() {
		shown = slices.DeleteFunc(shown, func(outer int) bool { return outer >= depth })
		rule := m.Rule()
		if rule == nil || m.Text == "" || m.PassesOn() {
			continue
		}
		name := rule.Name
		if rule.Own {
			name = rule.Source
		}
		indent := strings.Repeat("  ", len(shown))
		lines = append(lines, fmt.Sprintf("%s“%s”: %s", indent, account.Sentence.Slice(m.Start, m.End), name))
		shown = append(shown, depth)
	}
	return lines
}

func (e *explanation) refusal(text string, account step.Account) {
	const examples = 3
	e.refused = true
	notes := account.Notes
	e.print("Refused", fmt.Sprintf("%s (%s)", notes.Reason, notes.Code))
	if notes.Words != "" {
		e.print("At", "“"+notes.Words+"”")
	}
	e.print("Perhaps", notes.Candidates...)
	e.print("Converts", account.Nearest...)
	if account.Derivation == nil {
		e.print("Forms", e.Similar(text, examples)...)
	}
}

func (e *explanation) code(steps []ir.Step) error {
	for _, name := range project.ScriptTargets {
		t, err := e.Target(name)
		if err != nil {
			return err
		}
		var refusal error
		ir.Walk(steps, func(s *ir.Step) {
			if refusal == nil && s.Type == ir.Unknown {
				refusal = errors.New(s.Meta.Reason)
			} else if refusal == nil {
				refusal = t.Refuses(s.Op)
			}
		})
		if refusal != nil {
			e.print(name, "not converted: "+refusal.Error())
		} else {
			e.print(name, strings.Split(strings.TrimRight(t.Preview(steps), "\n"), "\n")...)
		}
	}
	return nil
}
