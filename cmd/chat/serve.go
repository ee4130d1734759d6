package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"daehwa/chat/askfirst"
	"daehwa/chat/hub"
	"daehwa/chat/live"
	"daehwa/ui/remote"
)

const defaultMaxSessions = 32

// serverFlags say where and to whom the screen is served over SSH.
type serverFlags struct {
	remote.Config
	// trial, if set, fails as the real Open would, but starts nothing.
	trial live.Open
}

func (s *serverFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&s.Address, "serve", "", "serve the screen over SSH at `ADDR`; :PORT is on loopback")
	flags.StringVar(&s.AuthorizedKeys, "authorized-keys", "", "serve the users whose public keys are in `FILE`")
	flags.StringVar(&s.HostKey, "host-key", "", "keep the server's key in `FILE`, not in your configuration folder")
	flags.IntVar(&s.Hub.Capacity, "max-sessions", defaultMaxSessions, "serve at most `N` conversations at once")
}

func serving(cmd *cobra.Command) bool { return cmd.Flags().Changed("serve") }

func (s *serverFlags) check(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	switch {
	case !serving(cmd) && (given("authorized-keys") || given("host-key") || given("max-sessions")):
		return errors.New("--authorized-keys, --host-key and --max-sessions need --serve")
	case !serving(cmd):
		return nil
	case given("plain") || given("json") || given("prompt"):
		return errors.New("--serve shows the full screen: leave out --plain, --json and --prompt")
	case given("ask-timeout"):
		return errors.New("under --serve a question waits for its user: leave out --ask-timeout")
	case s.Address == "":
		return errors.New("--serve needs an address, as in --serve :2222")
	case s.AuthorizedKeys == "":
		return errors.New("--serve needs --authorized-keys FILE, with the users' public keys")
	case s.Hub.Capacity < 1:
		return errors.New("--max-sessions must be at least 1")
	}
	return nil
}

// serve gives each user a conversation with a Backend that open makes.
func (v *viewFlags) serve(ctx context.Context, open live.Open) error {
	config, trial := v.server.Config, v.server.trial
	if trial == nil {
		trial = open
	}
	if err := checkOpens(ctx, trial); err != nil {
		return err
	}
	if config.HostKey == "" {
		dir, err := os.UserConfigDir()
		if err != nil {
			return fmt.Errorf("there is no place for the host key, as %w: give --host-key FILE", err)
		}
		config.HostKey = filepath.Join(dir, "daehwa", "ssh_host_ed25519_key")
	}
	config.Screen, config.Hub.Idle = v.screen, v.idle
	log := newLogQueue(os.Stderr)
	defer log.close()
	config.Hub.Log = slog.New(slog.NewTextHandler(log, nil))
	config.Hub.Open = func(user hub.User) live.Open {
		own := v.askFirst
		own.Decisions = user.Folder(cmp.Or(own.Decisions, askfirst.DefaultDecisions))
		return own.wrap(open)
	}
	return remote.Serve(ctx, config)
}

// checkOpens finds a misconfiguration before the first user does. Its context has
// ended already, so nothing is sent anywhere.
func checkOpens(ctx context.Context, open live.Open) error {
	ctx, end := context.WithCancel(ctx)
	end()
	conv, err := live.Start(ctx, open)
	if err != nil {
		return err
	}
	return conv.Close()
}
