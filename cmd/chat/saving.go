package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"daehwa/chat/history"
	"daehwa/chat/live"
	"daehwa/ui"
)

// saveFlags say whether a conversation is saved, and which one goes on.
type saveFlags struct {
	latest, off bool
	id          string
}

func (s *saveFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVarP(&s.latest, "continue", "c", false, "go on with the latest conversation in this directory")
	flags.StringVar(&s.id, "resume", "", "go on with the conversation that has this `ID` in chat history")
	flags.BoolVar(&s.off, "no-save", false, "do not save the conversation")
	_ = cmd.RegisterFlagCompletionFunc("resume", completeIDs)
}

func (s *saveFlags) continues() bool { return s.latest || s.id != "" }

func (s *saveFlags) check(cmd *cobra.Command, b backend) error {
	switch {
	case s.id == "" && cmd.Flags().Changed("resume"):
		return errors.New("--resume needs an ID: chat history lists them")
	case s.latest && s.id != "":
		return errors.New("--continue and --resume each choose a conversation: give one")
	case s.continues() && serving(cmd):
		return errors.New("--serve saves no conversation: leave out --continue and --resume")
	case s.continues() && b.with == "":
		return errors.New("a conversation on a pseudo-terminal is not saved, so it cannot go on: use --via acp or exec")
	}
	return nil
}

// A backend says how to open whoever answers: fixed replies, an agent or a model.
type backend struct {
	open live.Open
	// The rest are for a conversation that can be saved.
	with    string                        // as history.Scope has it
	reopen  func(history.State) live.Open // for a saved conversation
	command func(live.Info) []string      // the arguments that start it again, without saveFlags
}

// A conversation is a new or saved conversation that is ready to be shown.
type conversation struct {
	saved history.Saved // zero for a new conversation
	log   *history.Log  // nil if nothing is saved
	notes []string      // to begin with
}

// An archive finds the saved conversations of one scope. It is the palette's [ui.Saved].
type archive struct {
	folder   history.Folder
	scope    history.Scope
	readOnly bool          // under --no-save
	present  func() string // the ID of the conversation on screen
	chosen   *conversation // in the palette, to be shown next
}

// openFirst returns the conversation to begin with. The archive is nil if this run
// neither saves nor continues one, or has no folder for them.
func (s *saveFlags) openFirst(b backend, onScreen bool) (*archive, conversation, error) {
	if savesNew := onScreen && !s.off; b.with == "" || !savesNew && !s.continues() {
		return nil, conversation{}, nil
	}
	folder, folderErr := history.UserFolder()
	dir, dirErr := workingDir()
	switch err := cmp.Or(folderErr, dirErr); {
	case err != nil && s.continues():
		return nil, conversation{}, err
	case err != nil:
		return nil, conversation{notes: []string{fmt.Sprintf("This conversation is not being saved: %v.", err)}}, nil
	}
	a := &archive{folder: folder, scope: history.Scope{Dir: dir, With: b.with}, readOnly: s.off}
	var first conversation
	var err error
	switch {
	case s.latest:
		first, err = a.openLatest()
	case s.id != "":
		first, err = a.open(s.id)
	default:
		first.log = folder.New(a.scope)
	}
	return a, first, err
}

// workingDir resolves links, so that a directory has one name in every file.
func workingDir() (string, error) {
	dir, err := os.Getwd()
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return string([]rune(dir)), err // invalid UTF-8 becomes U+FFFD, as it does in the file
}

func (a *archive) openLatest() (conversation, error) {
	all, err := a.folder.List()
	if err != nil {
		return conversation{}, err
	}
	var unreadable error // a later file, which may be the one meant
	for _, c := range all {
		if c.Scope == a.scope {
			s, err := a.open(c.ID)
			if unreadable != nil {
				s.notes = append(s.notes, fmt.Sprintf("A later conversation cannot be read: %v.", unreadable))
			}
			return s, err
		}
		if c.With == "" {
			unreadable = cmp.Or(unreadable, c.Err)
		}
	}
	return conversation{}, errors.Join(fmt.Errorf("there is no saved conversation with %q in this directory: chat history lists the others", a.scope.With), unreadable)
}

func (a *archive) open(id string) (s conversation, err error) {
	if a.readOnly {
		if s.saved, err = a.folder.Read(id); err == nil {
			err = s.saved.CheckScope(a.scope)
		}
		s.saved.Session = "" // or the agent would add the copy's turns to the original's session
	} else {
		s.log, s.saved, err = a.folder.Continue(id, a.scope)
	}
	if dir := s.saved.Dir; dir != "" && dir != a.scope.Dir {
		s.notes = append(s.notes, "This conversation began in another directory: "+dir)
	}
	return s, err
}

func (a *archive) List() (list []ui.SavedConversation, err error) {
	all, err := a.folder.List()
	for _, c := range all {
		if c.Scope == a.scope && c.ID != a.present() {
			list = append(list, ui.SavedConversation{ID: c.ID, Title: c.Title, Detail: formatTime(c.Changed) + " · " + c.ID})
		}
	}
	return list, err
}

func (a *archive) Choose(id string) error {
	s, err := a.open(id)
	if err == nil {
		a.chosen = &s
	}
	return err
}

func formatTime(t time.Time) string { return t.Format("2006-01-02 15:04") }
