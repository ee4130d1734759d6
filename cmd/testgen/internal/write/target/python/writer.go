// Package python holds what the targets that write Python share: the flow of a
// case, its names, the imports of macros, and a check of the syntax.
package python

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// A Writer writes the bodies of one script's cases.
type Writer struct {
	script.Printer
	Scope script.Scope

	err     error // the first step that should have been refused
	target  string
	step    func(*ir.Step) error
	imports map[Function]string // the macros so far, and their names in the script
	locals  map[string]string   // the cases' variables so far, likewise
}

// NewPrinter returns a printer of Python.
func NewPrinter() script.Printer {
	return script.Printer{Indent: "    ", Prefix: "#", Escape: script.Plain}
}

// NewWriter returns a writer that gives step all but the Unknown and Ran ones.
// reserved lists the names that the target's own code uses.
func NewWriter(target string, step func(*ir.Step) error, reserved string) *Writer {
	w := &Writer{Printer: NewPrinter(), target: target, step: step, imports: map[Function]string{}, locals: map[string]string{}}
	for name := range strings.FieldsSeq("_ checked range AssertionError NotImplementedError " + reserved) {
		w.Scope.Take(name)
	}
	return w
}

// Script returns a whole script that has passed CheckSyntax. It calls writeCase for each
// case, and then finish, which returns what stands before them. progress may be nil.
func (w *Writer) Script(ctx context.Context, doc *ir.Document, progress func(done, total int), writeCase func(i int), finish func() (head []byte)) ([]byte, error) {
	err := w.Cases(ctx, doc, progress, func(i int) error {
		writeCase(i)
		return w.err
	})
	if err != nil {
		return nil, err
	}
	w.Insert(0, finish())
	if err := CheckSyntax(w.Bytes()); err != nil {
		return nil, fmt.Errorf("the script for %s failed its syntax check, so it was not written: %w", w.target, err)
	}
	return w.Bytes(), nil
}

// Body writes what stands under a case's def.
func (w *Writer) Body(c *ir.Case) {
	alreadyRaised := w.OnlyStops(c)
	w.Nested(func() {
		if w.TracksChecks() {
			w.Line("checked = False")
		}
		if len(c.Cleanup) == 0 {
			w.Steps(c.Steps)
		} else {
			w.Block("try:", "", c.Steps)
			w.StartCleanup()
			w.Block("finally:", "", c.Cleanup)
		}
		if why := w.Unfinished(); why != "" && !alreadyRaised {
			w.unfinished(why)
		}
	})
}

// Preview returns the code of some steps alone, or "" if one is refused.
func (w *Writer) Preview(steps []ir.Step) string {
	w.Bare = true
	if w.Steps(steps); w.err != nil {
		return ""
	}
	return string(w.Bytes())
}

// Steps writes steps in order.
func (w *Writer) Steps(steps []ir.Step) {
	for i := range steps {
		if w.Describe(&steps[i]); w.SatisfiesRan(&steps[i]) {
			w.Line("checked = True")
		}
		w.write(&steps[i])
	}
}

// Track is Steps for one track of a Together, which has been counted as a check.
func (w *Writer) Track(steps []ir.Step) {
	for i := range steps {
		w.Describe(&steps[i])
		w.write(&steps[i])
	}
}

func (w *Writer) write(s *ir.Step) {
	switch {
	case s.Type == ir.Unknown:
		w.fixme(s)
	case s.Verb != ir.Ran:
		if err := w.step(s); err != nil && w.err == nil {
			w.err = fmt.Errorf("cannot write %q for %s: %w", s.Meta.OriginalText, w.target, err)
		}
	case w.TracksChecks():
		w.FailIf("not checked", "no check ran")
	}
}

func (w *Writer) fixme(s *ir.Step) {
	mark, reason := script.Fixme(s)
	if w.Line("# ", script.Plain(mark)); reason != "" {
		w.Comment(reason)
	}
	if w.Stops(s) && !w.Bare {
		w.unfinished(script.Unconverted(s))
	}
}

func (w *Writer) unfinished(why string) {
	w.Line("raise NotImplementedError(", Quote(script.Plain(why)), ")")
}

// FailIf writes what fails the case, and skips to its clean-up.
func (w *Writer) FailIf(condition, message string) {
	w.Line("if ", condition, ":")
	w.Nested(func() { w.Line("raise AssertionError(", Quote(message), ")") })
}

// Block writes steps under a header, which may have a label.
func (w *Writer) Block(header, label string, steps []ir.Step) {
	w.Labelled(label, header)
	w.Nested(func() {
		if w.Steps(steps); !slices.ContainsFunc(steps, w.hasCode) {
			w.Line("pass")
		}
	})
}

func (w *Writer) hasCode(s ir.Step) bool {
	if s.Verb == ir.Ran {
		return w.TracksChecks()
	}
	return s.Type != ir.Unknown || w.Stops(&s)
}

// Branch writes an If, whose condition has the given code.
func (w *Writer) Branch(condition string, op *ir.Op) {
	w.Block("if "+condition+":", script.Labels(op.Condition), op.Then)
	if len(op.Else) > 0 {
		w.Block("else:", "", op.Else)
	}
}

// Repeat returns the header of a loop.
func Repeat(count int64) string { return "for _ in range(" + strconv.FormatInt(count, 10) + "):" }

// Local returns the name of a case's variable, which hides no macro.
func (w *Writer) Local(prefix, name string) string {
	if name = prefix + name; w.locals[name] == "" {
		w.locals[name] = w.Scope.Unique(script.Identifier(name, IsNamePart))
	}
	return w.locals[name]
}

// Remembered returns the variable of a Remember.
func (w *Writer) Remembered(name string) string { return w.Local("kept_", name) }

// Imported returns f's name in the script, which is another if its own is in
// use there, or would have it run as a case.
func (w *Writer) Imported(f Function) string {
	local, ok := w.imports[f]
	if !ok {
		if local = f.Name; strings.HasPrefix(local, "test") || !w.Scope.Take(local) {
			local = w.Scope.Unique("macro_" + local)
		}
		w.imports[f] = local
	}
	return local
}

// HasImports reports whether any macro was called.
func (w *Writer) HasImports() bool { return len(w.imports) > 0 }

// Imports prints the imports of the macros that were called.
func (w *Writer) Imports(p *script.Printer) {
	modules := map[string][]string{}
	for f, local := range w.imports {
		if local != f.Name {
			local = f.Name + " as " + local
		}
		modules[f.Module] = append(modules[f.Module], local)
	}
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		slices.Sort(modules[module])
		p.Line("from ", module, " import ", strings.Join(modules[module], ", "))
	}
}

// Arguments returns the code of a macro's arguments. literal is given that of each
// number and text, and may replace it.
func Arguments(args []ir.Arg, signal func(ir.Signal) string, literal func(string) string) []string {
	code := make([]string, len(args))
	for i, arg := range args {
		switch {
		case arg.Signal != nil:
			code[i] = signal(*arg.Signal)
		case arg.Value != nil:
			code[i] = literal(script.Number(*arg.Value, arg.Written))
		default:
			code[i] = literal(Quote(*arg.Text))
		}
		if arg.Name != "" {
			code[i] = arg.Name + "=" + code[i]
		}
	}
	return code
}
