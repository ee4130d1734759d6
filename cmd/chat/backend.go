package main

import (
	"slices"

	"daehwa/chat/history"
	"daehwa/chat/live"
)

// A backend says how to open whoever answers: fixed replies, an agent or a model.
type backend struct {
	open live.Open
	// The rest are for a conversation that can be saved.
	identity string                        // history.Scope's With
	reopen   func(history.State) live.Open // for a saved conversation
	command  func(live.Info) []string      // the arguments that start it again, without saveFlags
}

// resumeArgs returns the arguments that go on with conv, which is saved as id.
func (b backend) resumeArgs(id string, conv *live.Conversation) []string {
	flags := []string{"--resume", id}
	for _, path := range conv.PendingFiles() { // the saved draft may be about them
		flags = append(flags, "--file", path)
	}
	return slices.Insert(b.command(conv.Snapshot().Info), 1, flags...)
}
