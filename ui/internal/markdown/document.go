// Package markdown lays out a streamed Markdown reply.
package markdown

import "daehwa/ui/internal/layout"

// New returns an empty document.
func New() layout.Document { return &layout.Plain{} }
