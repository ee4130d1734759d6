package plugin

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"daehwa/cmd/testgen/internal/write/target/targettest"
)

// awaitEnd waits for the process whose ID a plugin logged, and fails if it lives on.
func awaitEnd(t *testing.T, line string) {
	t.Helper()
	pid, err := strconv.Atoi(line)
	if err != nil {
		t.Fatal(err)
	}
	fd, err := unix.PidfdOpen(pid, 0)
	if errors.Is(err, unix.ESRCH) {
		return
	} else if err != nil {
		t.Skip("cannot watch a process:", err)
	}
	defer unix.Close(fd)
	const limitMs = 60_000
	var ended int
	for err = unix.EINTR; errors.Is(err, unix.EINTR); {
		ended, err = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, limitMs)
	}
	if err != nil || ended == 0 {
		_ = unix.PidfdSendSignal(fd, unix.SIGKILL, nil, 0)
		t.Errorf("process %d has not ended; error %v", pid, err)
	}
}

func TestCancellationEndsTheWholeGroup(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var child string
	a := newFakePlugin(t, "parent", func(line string) { child = line; cancel() })
	if _, err := a.Write(ctx, targettest.Document(), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	awaitEnd(t, child)
}

func TestAProcessLeftBehindIsEnded(t *testing.T) {
	t.Parallel()
	var child string
	a := newFakePlugin(t, "leaver", func(line string) { child = line })
	a.limits.grace = 500 * time.Millisecond
	if _, err := a.Write(t.Context(), targettest.Document(), nil); err == nil || !strings.Contains(err.Error(), "left a process") {
		t.Errorf("got %v", err)
	}
	awaitEnd(t, child)
}
