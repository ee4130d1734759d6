// Package project joins testgen's stages, as a configuration says:
//
//	sheet ─▶ step (catalog, glossary, retrieve) ─▶ compile ─▶ ir ─▶ target ─▶ output
package project

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"daehwa/cmd/testgen/internal/approved"
	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/compile"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/ontology"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/sheet"
	"daehwa/cmd/testgen/internal/step"
	"daehwa/cmd/testgen/internal/target"
	"daehwa/cmd/testgen/internal/target/plugin"
	"daehwa/cmd/testgen/internal/target/simva"
)

// A Log takes what a run has to say besides its result.
type Log interface {
	Line(text string)
	// Progress may be called for every case.
	Progress(stage string, done, total int)
}

// A Project is a bench's signals and macros, and all else that a conversion knows.
type Project struct {
	Config
	Index  *retrieve.Index
	Macros *macro.Library

	log      Log
	parser   *step.Parser
	approved *approved.File
	ontology func() (*ontology.Ontology, error) // read on first use
	assistant
}

// Open reads the files that c names. The caller must call Close.
func Open(c Config, log Log) (*Project, error) {
	signals, signalWarnings, signalErr := catalog.Load(c.Signals...)
	macros, macroWarnings, macroErr := macro.Load(c.Macros...)
	if err := errors.Join(signalErr, macroErr); err != nil {
		return nil, err
	}
	for _, warning := range slices.Concat(signalWarnings, macroWarnings) {
		log.Line(warning)
	}
	terms := glossary.New()
	for _, path := range c.Glossary {
		text, err := readText(path)
		if err == nil {
			err = terms.Extend(path, text)
		}
		if err != nil {
			return nil, err
		}
	}
	p := &Project{Config: c, Index: retrieve.New(signals, terms), Macros: macros, log: log}
	p.ontology = sync.OnceValues(p.loadOntology)
	if err := p.loadApprovals(); err != nil {
		return nil, err
	}
	return p, p.openAssistant()
}

// Sheets are the cases of some files, and what was left out of them.
type Sheets struct {
	Cases   []sheet.Case
	Notices []sheet.Notice
}

// ReadSheets reads the files in turn.
func (p *Project) ReadSheets(ctx context.Context, paths []string) (all Sheets, err error) {
	columns := p.Columns
	columns.IsSignal = func(name string) bool { return p.Index.Catalog.Named(name) != nil }
	for i, path := range paths {
		p.log.Progress("reading "+path, i, len(paths))
		cases, notices, err := sheet.Read(ctx, path, columns)
		if err != nil {
			return all, err
		}
		all.Cases, all.Notices = append(all.Cases, cases...), append(all.Notices, notices...)
	}
	return all, nil
}

// Compile returns the IR, which is the same for every target.
func (p *Project) Compile(ctx context.Context, cases []sheet.Case, targets []target.Target) (*ir.Document, error) {
	doc, _, err := p.Survey(ctx, cases, targets)
	if err != nil {
		return nil, err
	}
	return doc, p.checkPreconditions(doc)
}

// A Leftover is a text that the grammar did not understand.
type Leftover struct {
	Text
	Phrase  string       // that found no one signal, or none
	Reading step.Reading // a model's, or else an unknown one
}

// Survey is Compile without the check of preconditions. It also returns the
// leftovers, by the Notes that their steps have.
func (p *Project) Survey(ctx context.Context, cases []sheet.Case, targets []target.Target) (*ir.Document, map[*ir.Notes]Leftover, error) {
	if len(p.Ontology) > 0 { // a fault in it must not wait for a provider
		if _, err := p.ontology(); err != nil {
			return nil, nil, err
		}
	}
	progress := func(done, total int) { p.log.Progress("converting", done, total) }
	readings, phrases, left := map[Text]step.Reading{}, []string{}, []Text{}
	read := func(text string, section ir.Section) step.Reading {
		r := p.Read(text, section)
		if r.Understood() {
			return r
		}
		key := textOf(text, section)
		if _, known := readings[key]; !known {
			readings[key], phrases, left = r, append(phrases, r.Notes.Phrase), append(left, key)
		}
		return readings[key]
	}
	doc, err := compile.Document(ctx, cases, read, progress)
	if err == nil && p.assist(ctx, left, readings, targets) {
		doc, err = compile.Document(ctx, cases, read, progress)
	}
	leftovers := make(map[*ir.Notes]Leftover, len(left))
	for i, text := range left {
		leftovers[readings[text].Notes] = Leftover{text, phrases[i], readings[text]}
	}
	return doc, leftovers, err
}

// A Text is one item of a cell. Its section says whether "A = 1" sets or checks.
type Text struct {
	Text    string
	Section ir.Section
}

// textOf makes one of the texts that differ only in their spaces, as an approval does.
func textOf(text string, section ir.Section) Text {
	return Text{strings.Join(strings.Fields(text), " "), section}
}

// PluginPrefix starts the name of a target that is a command.
const PluginPrefix = "exec:"

// CheckTarget reports a name that is no target's.
func CheckTarget(name string) error {
	if command, ok := strings.CutPrefix(name, PluginPrefix); ok && strings.TrimSpace(command) != "" || name == "simva" || name == "capl" || name == "ir" {
		return nil
	}
	return fmt.Errorf("there is no target called %q: use simva, capl, ir or exec:COMMAND", name)
}

// Target returns the adapter of a name that [CheckTarget] accepts.
func (p *Project) Target(name string) (target.Target, error) {
	mapped, adapter := p.Targets.SIMVA, simva.New
	switch name {
	case "simva":
	case "capl":
		mapped, adapter = p.Targets.CAPL.Mapped, p.Targets.CAPL.Form.New
	case "ir":
		return p.IR.Target(), nil
	default:
		return plugin.New(plugin.Options{Command: strings.TrimPrefix(name, PluginPrefix), Timeout: p.Targets.Exec.Timeout, Version: p.IR, Log: p.log.Line})
	}
	var names target.Names
	if mapped.Map != "" {
		var err error
		if names, err = target.LoadNames(mapped.Map); err != nil {
			return nil, err
		}
	}
	return adapter(p.Index.Catalog, p.Macros, names)
}
