package pty

import "errors"

// Supported is nil where there are pseudo-terminals.
var Supported = errors.New("there are no pseudo-terminals on Windows: use --via exec or --via acp, or run chat in WSL")

// MaxLine is the longest line, in bytes, that a canonical terminal keeps whole.
const MaxLine = 0

// Start fails with [Supported], so no Terminal exists for the methods below.
func Start(_, _ []string, _, _ int) (*Terminal, error) { return nil, Supported }

func (*Terminal) readNow([]byte) int { return 0 }

// Modes returns none.
func (*Terminal) Modes() Modes { return Modes{} }

// Activity returns [Unknown].
func (*Terminal) Activity() Activity { return Unknown }

// DiscardInput calls wait.
func (*Terminal) DiscardInput(wait func()) { wait() }
