// Package project joins testgen's stages, as a configuration says:
//
//	sheet ─▶ outline ─▶ step (rules, notation, bind) ─▶ timing ─▶ ir ─▶ target ─▶ output
package project

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/plan/ontology"
	"daehwa/cmd/testgen/internal/read/approved"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/read/sheet"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/plugin"
	"daehwa/cmd/testgen/internal/write/target/pytest"
	"daehwa/cmd/testgen/internal/write/target/simva"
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
	rules    *step.Rules
	reader   *step.Reader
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
	if err := p.checkDefaultPhrases(); err != nil {
		log.Line("warning: " + err.Error())
	}
	rules, err := p.loadRules()
	if p.rules, err = rules, errors.Join(p.checkDUT(), err); err != nil {
		return nil, err
	}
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
	columns.MeansSignal = func(phrase string) bool {
		signal, _ := p.reader.Signal(phrase)
		return signal != nil
	}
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

// ScriptTargets are the targets that can show the code of a step.
var ScriptTargets = []string{"simva", "capl"}

// PluginPrefix starts the name of a target that is a command.
const PluginPrefix = "exec:"

// BuiltinTargets are the names of the other targets.
var BuiltinTargets = []string{"pytest", "simva", "capl", "ir"}

// CheckTarget reports a name that is no target's.
func CheckTarget(name string) error {
	if command, ok := strings.CutPrefix(name, PluginPrefix); ok && strings.TrimSpace(command) != "" || slices.Contains(BuiltinTargets, name) {
		return nil
	}
	return fmt.Errorf("there is no target called %q: use pytest, simva, capl, ir or exec:COMMAND", name)
}

// Target returns the adapter of a name that [CheckTarget] accepts.
func (p *Project) Target(name string) (target.Target, error) {
	mapped, adapter := p.Targets.SIMVA, simva.New
	switch name {
	case "simva":
	case "capl":
		mapped, adapter = p.Targets.CAPL.Mapped, p.Targets.CAPL.Form.New
	case "pytest":
		return pytest.New(p.Index.Catalog, p.Macros, pytest.Bench{Signals: p.Signals, Macros: p.Config.Macros, DUT: p.DUT, Diagnostics: p.Diagnostics})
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
