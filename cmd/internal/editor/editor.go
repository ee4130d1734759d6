// Package editor has the user's own editor change a text.
package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"daehwa/cmd/internal/cli"
)

const (
	// maxBytes is the most that is read back, as for a paste.
	maxBytes = 8 << 20
	// exitGrace is how long an editor has to exit once it is told to.
	exitGrace = 2 * time.Second
	// signalLag is more than a SIGINT takes to be handled, after it has ended the editor.
	signalLag = time.Second
)

// Default is the editor that $VISUAL or $EDITOR names. As for git, that is a
// shell command, and so may have arguments.
type Default struct{}

// Edit runs the editor on the standard streams and a private file that holds
// text. The file is removed, unless it holds work that cannot be returned.
func (Default) Edit(ctx context.Context, text string) (edited string, err error) {
	dir, err := os.MkdirTemp("", "daehwa-") // for the editor's swap and backup files too
	if err != nil {
		return "", err
	}
	defer func() {
		if !errors.As(err, new(*unusableError)) {
			_ = os.RemoveAll(dir) // no reason to refuse the text
		}
	}()
	path := filepath.Join(dir, "message.md")
	if err := os.WriteFile(path, []byte(toFile(text)), 0o600); err != nil {
		return "", err
	}
	if err := run(ctx, path); err != nil {
		return "", err
	}
	saved, err := read(path)
	if err != nil || saved == toFile(text) {
		return text, err
	}
	return fromFile(saved), nil
}

func run(ctx context.Context, path string) error {
	// A Ctrl+C that is typed at the editor reaches this process too.
	cli.OnInterrupt(ctx, func() bool { return true })
	defer func() {
		ended := time.Now()
		cli.OnInterrupt(ctx, func() bool { return time.Since(ended) < signalLag })
	}()

	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")), fallback)
	cmd := command(ctx, editor, path)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = os.Stdin, os.Stdout, os.Stderr, exitGrace
	switch err := cmd.Run(); {
	case cmd.ProcessState.ExitCode() == statusNotFound:
		return fmt.Errorf("%s was not found: name an editor in VISUAL or EDITOR", editor)
	case err != nil:
		return fmt.Errorf("%s: %w", editor, err)
	}
	return nil
}

// An unusableError reports a file that is no message, and that stays for the user.
type unusableError struct{ path, fault string }

func (e *unusableError) Error() string {
	return fmt.Sprintf("the text is %s, and is kept in %s", e.fault, e.path)
}

func read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > maxBytes:
		return "", &unusableError{path, fmt.Sprintf("over %d MiB", maxBytes>>20)}
	case !utf8.Valid(data):
		return "", &unusableError{path, "not UTF-8"}
	}
	return string(data), nil
}

// toFile ends the last line, as editors expect.
func toFile(text string) string {
	if text == "" {
		return ""
	}
	return text + "\n"
}

// fromFile drops what editors add: a byte order mark, CRs, the last line's end.
func fromFile(saved string) string {
	saved = strings.ReplaceAll(strings.TrimPrefix(saved, "\ufeff"), "\r\n", "\n")
	return strings.TrimSuffix(saved, "\n")
}
