// Package target is the contract of an adapter, which writes the IR in one language.
package target

import (
	"context"

	"daehwa/cmd/testgen/internal/ir"
)

// A Target writes scripts.
type Target interface {
	// Refuses says why it cannot express op, leaving aside the steps nested in
	// it, or returns nil. Such a step is made Unknown before Write sees it.
	Refuses(op *ir.Op) error
	// Write returns the whole script, which has passed the target's syntax
	// check. It reports how many cases are done.
	Write(ctx context.Context, doc *ir.Document, progress func(done, total int)) ([]byte, error)
	// Preview returns the code of some steps alone, without comments, or "" if
	// the target can only write a whole script.
	Preview(steps []ir.Step) string
	// Rules tell a model, a sentence each, what the target can express.
	Rules() []string
	// CommentPrefix starts a comment line in the script, if the language is known.
	CommentPrefix() string
}

// A Bundle is a Target whose script needs other files beside it.
type Bundle interface {
	Target
	// Companions returns those files for the script of doc, which is to be at path.
	Companions(doc *ir.Document, path string) ([]File, error)
}

// A File is one that a Bundle needs.
type File struct {
	Path          string
	Content       []byte
	CommentPrefix string
	Optional      bool // a file of the user's at Path stays
}

// Names is a target's own registry, where its names are not the logical ones.
// A signal's key is Name, ECU.Name or ECU.Message.Name; the longest wins.
type Names struct {
	Signals map[string]string `yaml:"signals"`
	Macros  map[string]string `yaml:"macros"`
}
