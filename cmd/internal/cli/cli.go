// Package cli is what the commands share: exit statuses, signals and the version.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	Success     = 0
	Failure     = 1
	WrongUsage  = 2
	afterSignal = 128 // plus the signal's number
)

// version is set by the linker in a release.
var version string

// An Exit ends the command with a status and no message.
type Exit int

func (e Exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

type usageError struct{ error }

// Usage marks err as the fault of the command line.
func Usage(err error) error { return usageError{err} }

// Execute runs root with the process's arguments, prints any error, and returns
// the exit status. The commands' context ends at a signal.
func Execute(root *cobra.Command) int {
	cobra.MousetrapHelpText = "" // a double click in Explorer is a fair way to start
	root.Version = buildVersion()
	root.SilenceErrors, root.SilenceUsage = true, true
	// Whatever fails before a command starts to run is wrong usage.
	running := false
	root.PersistentPreRun = func(*cobra.Command, []string) { running = true }

	ctx, stop := withSignals(context.Background())
	defer stop()
	cmd, err := root.ExecuteContextC(ctx)

	var exit Exit
	switch {
	case errors.As(context.Cause(ctx), &exit), errors.As(err, &exit):
		return int(exit)
	case err == nil:
		return Success
	case errors.Is(err, syscall.EPIPE): // as in "chat | head -1"
		return afterSignal + int(syscall.SIGPIPE)
	case !running || errors.As(err, new(usageError)):
		return report(ctx, WrongUsage, fmt.Sprintf("%s: %v; see '%s --help'", root.Name(), err, cmd.CommandPath()))
	}
	return report(ctx, Failure, fmt.Sprintf("%s: %v", root.Name(), err))
}

// report prints message and returns status, or the status for a signal that
// comes while standard error is blocked.
func report(ctx context.Context, status int, message string) int {
	printed := make(chan struct{})
	go func() {
		defer close(printed)
		fmt.Fprintln(os.Stderr, message)
	}()
	select {
	case <-printed:
	case <-ctx.Done():
	}
	if exit, ok := errors.AsType[Exit](context.Cause(ctx)); ok {
		return int(exit)
	}
	return status
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
