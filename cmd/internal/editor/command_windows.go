package editor

import (
	"context"
	"os/exec"
	"syscall"
)

const (
	fallback       = "notepad"
	statusNotFound = 9009
)

// command writes the line itself, since cmd.exe does not read Go's quoting.
func command(ctx context.Context, editor, path string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + editor + ` "` + path + `""`}
	return cmd
}
