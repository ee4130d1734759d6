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

// awaitEnd returns when the process of a logged ID has ended.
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
	for err = unix.EINTR; errors.Is(err, unix.EINTR); {
		_, err = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, -1)
	}
}

func TestCancellationEndsTheWholeGroup(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var child string
	a := playing(t, "parent", func(line string) { child = line; cancel() })
	if _, err := a.Write(ctx, targettest.Document(), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	awaitEnd(t, child)
}

func TestAProcessLeftBehindIsEnded(t *testing.T) {
	t.Parallel()
	var child string
	a := playing(t, "leaver", func(line string) { child = line })
	a.limits.grace = 500 * time.Millisecond
	if _, err := a.Write(t.Context(), targettest.Document(), nil); err == nil || !strings.Contains(err.Error(), "left a process") {
		t.Errorf("got %v", err)
	}
	awaitEnd(t, child)
}
