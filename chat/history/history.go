// Package history saves conversations, each as a file of JSON Lines that only grows:
//
//	live.Conversation ── Changed, then Snapshot ──▶ Log ──▶ file ──▶ Saved ──▶ live.Resume
//
// README.md describes the format.
package history

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"daehwa/chat/live"
)

const extension = ".jsonl"

// A Folder holds saved conversations. It is made when the first one is written.
type Folder string

// UserFolder returns the user's own. It touches no file.
func UserFolder() (Folder, error) {
	state, err := stateDir()
	if err != nil {
		return "", fmt.Errorf("there is no place for saved conversations, as %w: set XDG_STATE_HOME", err)
	}
	return Folder(filepath.Join(state, "daehwa")), nil
}

func stateDir() (string, error) {
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// A Scope says where a conversation is held, and with whom.
type Scope struct {
	Dir  string `json:"dir"`
	With string `json:"with"` // such as "llm ollama" or "agent copilot"
}

// A Header is the first line of a conversation's file.
type Header struct {
	Scope
	Began time.Time `json:"began"`
	Title string    `json:"title"` // the start of the first message
}

// State is what a conversation keeps besides its turns.
type State struct {
	Session string `json:"session,omitempty"` // the agent's
	Model   string `json:"model,omitempty"`
	Draft   string `json:"draft,omitempty"`
}

// Saved is a conversation as its file has it. The Header is zero if the file
// ends before its first line does.
type Saved struct {
	ID string
	Header
	State
	Entries []live.Entry
}

// Read returns a conversation without locking it, so it may be open in another chat.
func (f Folder) Read(id string) (Saved, error) {
	file, err := f.open(id, os.O_RDONLY)
	if err != nil {
		return Saved{}, err
	}
	defer file.Close()
	saved, _, err := read(file, id)
	return saved, err
}

func (f Folder) path(id string) string { return filepath.Join(string(f), id+extension) }

// open refuses an id that could name a file outside the folder.
func (f Folder) open(id string, flag int) (*os.File, error) {
	missing := fmt.Errorf("there is no saved conversation %q: chat history lists them", id)
	if strings.ContainsAny(id, `/\:`) {
		return nil, missing
	}
	file, err := os.OpenFile(f.path(id), flag, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, missing
	}
	return file, err
}
