package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"daehwa/chat/history"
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
	case s.continues() && b.identity == "":
		return errors.New("a conversation on a pseudo-terminal is not saved, so it cannot go on: use --via acp or exec")
	}
	return nil
}

// openFirst returns the conversation to begin with. The archive is nil if this run
// neither saves nor continues one, or has no folder for them.
func (s *saveFlags) openFirst(b backend, onScreen bool) (*archive, conversation, error) {
	if savesNew := onScreen && !s.off; b.identity == "" || !savesNew && !s.continues() {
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
	a := &archive{folder: folder, scope: history.Scope{Dir: dir, With: b.identity}, readOnly: s.off}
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
