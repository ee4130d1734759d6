// Package approved keeps what users have confirmed, in a sorted text file that diffs well.
package approved

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/atomicfile"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/sheet"
	"daehwa/cmd/testgen/internal/symlink"
)

const (
	version = 2 // a file with no manual step is still written as version 1
	header  = "# testgen approvals, version %d\n"
	legend  = "# phrase<tab>PHRASE<tab>SIGNAL, or SECTION<tab>TEXT<tab>IR\n"
	// phraseKind starts a phrase's line. A step's starts with its section.
	phraseKind = "phrase"
	manualKind = "manual" // its line has no meaning
)

// An entry is one line.
type entry struct{ kind, text, meaning string }

func (e entry) key() [2]string {
	if e.kind == phraseKind {
		return [2]string{e.kind, retrieve.Key(e.text)}
	}
	return [2]string{e.kind, chat.OneLine(e.text)}
}

// A File is the approvals at a path, which need not exist yet.
type File struct {
	Path     string
	entries  map[[2]string]entry
	comments []string // the user's
}

// Load reads the file.
func Load(path string) (*File, error) {
	f := &File{Path: path, entries: map[[2]string]entry{}}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err != nil {
		return nil, err
	}
	text, err := sheet.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i, line := range strings.Split(sheet.Normalize(text), "\n") {
		if err := f.add(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	return f, nil
}

func (f *File) add(line string) error {
	var found int
	if _, err := fmt.Sscanf(line+"\n", header, &found); err == nil && found > version {
		return fmt.Errorf("it has version %d: use a newer testgen", found)
	} else if err == nil || line == "" || line+"\n" == legend {
		return nil
	}
	if line[0] == '#' {
		f.comments = append(f.comments, line+"\n")
		return nil
	}
	fields := strings.Split(line, "\t")
	if len(fields) == 2 && fields[0] == manualKind {
		e := entry{kind: manualKind, text: fields[1]}
		f.entries[e.key()] = e
		return nil
	}
	kinds := []ir.Section{phraseKind, ir.Initial, ir.Precondition, ir.Procedure, ir.Expected, ir.Cleanup}
	if len(fields) != 3 || !slices.Contains(kinds, ir.Section(fields[0])) {
		return errors.New(`write "phrase", the phrase and its signal, with tabs between`)
	}
	e := entry{fields[0], fields[1], strings.TrimSpace(fields[2])}
	if _, err := decode(e.meaning); e.kind != phraseKind && err != nil {
		return fmt.Errorf("its IR is damaged: %w", err)
	}
	if other, ok := f.entries[e.key()]; ok && other.meaning != e.meaning {
		return fmt.Errorf("%q has two meanings: delete one", e.text)
	}
	f.entries[e.key()] = e
	return nil
}

// Phrases returns the signal's name for each phrase.
func (f *File) Phrases() map[string]string {
	phrases := map[string]string{}
	for _, e := range f.entries {
		if e.kind == phraseKind {
			phrases[e.text] = e.meaning
		}
	}
	return phrases
}

// Steps returns what a text was approved to do, or nil. Such lines are read and kept, and no new ones are written.
func (f *File) Steps(text string, section ir.Section) []ir.Step {
	e, ok := f.entries[entry{kind: string(section), text: text}.key()]
	if !ok {
		return nil
	}
	steps, _ := decode(e.meaning) // add has checked it
	return steps
}

// ApprovePhrase saves at once what a phrase means.
func (f *File) ApprovePhrase(phrase, signal string) error {
	return f.save(entry{phraseKind, chat.OneLine(phrase), signal})
}

// IsManual reports a text that was marked so, in any section.
func (f *File) IsManual(text string) bool {
	if len(f.entries) == 0 {
		return false
	}
	_, marked := f.entries[entry{kind: manualKind, text: text}.key()]
	return marked
}

// MarkManual saves at once that a person must do some steps.
func (f *File) MarkManual(texts ...string) error {
	entries := make([]entry, len(texts))
	for i, text := range texts {
		entries[i] = entry{kind: manualKind, text: chat.OneLine(text)}
	}
	return f.save(entries...)
}

// A bareStep is a step without its place. Its lists hide those of the Op.
type bareStep struct {
	ir.Op
	Then []bareStep `json:"then,omitempty"`
	Else []bareStep `json:"else,omitempty"`
	Body []bareStep `json:"body,omitempty"`
}

func decode(meaning string) ([]ir.Step, error) {
	var list []bareStep
	if err := json.Unmarshal([]byte(meaning), &list); err != nil {
		return nil, err
	}
	return placed(list), nil
}

func placed(list []bareStep) (steps []ir.Step) {
	for _, b := range list {
		b.Op.Then, b.Op.Else, b.Op.Body = placed(b.Then), placed(b.Else), placed(b.Body)
		steps = append(steps, ir.Step{Op: &b.Op})
	}
	return steps
}

// save keeps what others have written since the file was read.
func (f *File) save(entries ...entry) error {
	var now *File
	err := update(f.Path, func() (_ string, err error) {
		if now, err = Load(f.Path); err != nil {
			return "", err
		}
		for _, e := range entries {
			now.entries[e.key()] = e
		}
		return now.text(), nil
	})
	if err == nil {
		*f = *now
	}
	return err
}

func (f *File) text() string {
	var lines []string
	needed := 1
	for _, e := range f.entries {
		if lines = append(lines, strings.TrimSuffix(e.kind+"\t"+e.text+"\t"+e.meaning, "\t")+"\n"); e.kind == manualKind {
			needed = version
		}
	}
	slices.Sort(lines)
	return fmt.Sprintf(header, needed) + legend + strings.Join(slices.Concat(f.comments, lines), "")
}

// update replaces a file with what content returns, while no other review can.
func update(path string, content func() (string, error)) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot save to %s: %w", path, err)
		}
	}()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	unlock, err := lock(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer unlock()
	text, err := content()
	if err != nil {
		return err
	}
	if path, err = symlink.Resolve(path); err != nil {
		return err
	}
	return atomicfile.Write(path, 0o666, []byte(text))
}
