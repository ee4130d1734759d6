//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/cmdtest"
	"daehwa/cmd/internal/ptytest"
)

// Each benchmark runs the real binaries on a pseudo-terminal of this size.
const benchWidth, benchHeight = 100, 30

// fixture builds a program in testdata, and returns a maker of its command.
func fixture(b *testing.B, name string) func() *exec.Cmd {
	if err := cmdtest.Build("../../testdata/" + name); err != nil {
		b.Fatal(err)
	}
	return func() *exec.Cmd {
		cmd := exec.Command(cmdtest.Path(name))
		cmd.Env = chatCommand().Env
		return cmd
	}
}

func bareChat() *exec.Cmd { return chatCommand() }

func firstFrame(b *testing.B, cmd *exec.Cmd) *ptytest.Terminal {
	p := ptytest.Start(b, cmd, benchWidth, benchHeight)
	p.See("\n>")
	return p
}

// threadTotals sums, over a process's threads, the time on a CPU and the
// times that one was scheduled.
func threadTotals(b *testing.B, p *ptytest.Terminal) (cpu time.Duration, runs int) {
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Cmd.Process.Pid))
	for _, file := range files {
		var running, waiting time.Duration
		var count int
		stat, err := os.ReadFile(file)
		if err == nil {
			_, err = fmt.Sscan(string(stat), &running, &waiting, &count)
		}
		if err != nil {
			b.Fatal(err)
		}
		cpu, runs = cpu+running, runs+count
	}
	return cpu, runs
}

// restingCPU waits until the process has nothing left to do.
func restingCPU(b *testing.B, p *ptytest.Terminal) time.Duration {
	for last := time.Duration(-1); ; time.Sleep(15 * time.Millisecond) {
		cpu, _ := threadTotals(b, p)
		if cpu == last {
			return cpu
		}
		last = cpu
	}
}

func residentMiB(b *testing.B, p *ptytest.Terminal) float64 { return statusMiB(b, p, "VmRSS:") }

func statusMiB(b *testing.B, p *ptytest.Terminal, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Cmd.Process.Pid))
	_, line, _ := bytes.Cut(status, []byte(field))
	var kib float64
	if _, scanErr := fmt.Sscan(string(line), &kib); err != nil || scanErr != nil {
		b.Fatal(err, scanErr)
	}
	return kib / 1024
}

func quitChat(p *ptytest.Terminal) {
	p.Type(ctrlQ)
	p.Wait()
}

func milliseconds(do func()) float64 {
	began := time.Now()
	do()
	return time.Since(began).Seconds() * 1000
}

// slowestKeyUntil types until the screen shows end, and returns the longest wait for a key's echo, in ms.
func slowestKeyUntil(p *ptytest.Terminal, end string) (slowest float64) {
	for key := 'a'; !strings.Contains(p.Screen(), end); key = 'a' + 'b' - key {
		slowest = max(slowest, milliseconds(func() {
			p.Type("\x7f" + string(key))
			p.See("> " + string(key) + "\n")
		}))
		time.Sleep(30 * time.Millisecond)
	}
	return slowest
}

func BenchmarkFirstFrame(b *testing.B) {
	plain := fixture(b, "plain")
	cpu := func(command func() *exec.Cmd) func() time.Duration {
		return func() time.Duration {
			p := firstFrame(b, command())
			defer quitChat(p)
			return restingCPU(b, p)
		}
	}
	bench.Ratio(b, "CPU to the first frame, against plain tview", 1.5, 41, cpu(bareChat), cpu(plain))
}

func fill(p *ptytest.Terminal, turns int) {
	for i := range turns {
		p.Type(fmt.Sprintf("message %d, 짧은 메시지\r", i))
		if i%2000 == 1999 || i == turns-1 {
			p.See(fmt.Sprintf("message %d, 짧은 메시지\n", i))
		}
	}
}

func BenchmarkKey(b *testing.B) {
	const keys = 60
	plain := fixture(b, "plain")
	var written int
	perKey := func(p *ptytest.Terminal) func() time.Duration {
		fill(p, 50)
		return func() time.Duration {
			before, output := restingCPU(b, p), len(p.Output())
			for i := range keys {
				p.Type("k")
				p.See("> " + strings.Repeat("k", i+1))
			}
			cpu := restingCPU(b, p) - before
			written = len(p.Output()) - output
			p.Type("\x15") // Ctrl+U
			return cpu / keys
		}
	}
	ourKey := perKey(firstFrame(b, bareChat()))
	bench.Ratio(b, "CPU for one key on a full screen, against plain tview", 0.3, 11, ourKey, perKey(firstFrame(b, plain())))
	ourKey()
	bench.AtMost(b, "bytes written for one key", 100, float64(written)/keys)
}

func BenchmarkMemoryAndIdle(b *testing.B) {
	p := firstFrame(b, chatCommand())
	restingCPU(b, p)
	bench.AtMost(b, "MiB resident at the start", 15, residentMiB(b, p))
	fill(p, 50_000)
	restingCPU(b, p)
	bench.AtMost(b, "MiB resident at 100,000 messages", 45, residentMiB(b, p))

	p = firstFrame(b, chatCommand())
	fill(p, 5)
	time.Sleep(time.Second) // for the runtime's own threads to park
	_, before := threadTotals(b, p)
	time.Sleep(5 * time.Second)
	_, after := threadTotals(b, p)
	bench.AtMost(b, "wake-ups in 5 idle seconds", 0, float64(after-before))
}

func BenchmarkLongConversation(b *testing.B) {
	short, long := firstFrame(b, bareChat()), firstFrame(b, bareChat())
	fill(short, 50)
	fill(long, 50_000)
	for _, action := range []struct {
		name string
		do   func(p *ptytest.Terminal)
	}{
		{"key", func(p *ptytest.Terminal) {
			p.Type("k")
			p.See("> k\n")
			p.Type("\x7f")
			p.See(ready)
		}},
		{"scroll", func(p *ptytest.Terminal) {
			p.Type("\x1b[5~")
			p.See("more below")
			p.Type("\x1b[6~")
			p.See("───\n" + ready)
		}},
		{"resize", func(p *ptytest.Terminal) {
			for _, width := range []int{benchWidth - 30, benchWidth} {
				before := len(p.Output())
				p.Resize(width, benchHeight)
				p.Until("a frame", func() bool { return len(p.Output()) > before })
				restingCPU(b, p)
			}
		}},
		{"submit", func(p *ptytest.Terminal) {
			text := fmt.Sprint(len(p.Output()))
			p.Type(text + "\r")
			p.See("┃ " + text + "\n  에이전트")
		}},
	} {
		cpu := func(p *ptytest.Terminal) func() time.Duration {
			return func() time.Duration {
				before := restingCPU(b, p)
				action.do(p)
				return restingCPU(b, p) - before
			}
		}
		bench.Ratio(b, "CPU to "+action.name+" at 100,000 messages, against 100", 1.5, 31, cpu(long), cpu(short))
	}
}

func BenchmarkLargeReply(b *testing.B) {
	stream := fixture(b, "stream")
	for _, shape := range []string{"mixed", "code", "paragraph"} {
		start := func(size int) *ptytest.Terminal {
			p := firstFrame(b, stream())
			p.Type(fmt.Sprintln(shape, size) + "\r")
			return p
		}
		cpu := func(size int) func() time.Duration {
			return func() time.Duration {
				p := start(size)
				defer quitChat(p)
				p.See("THE END")
				return restingCPU(b, p)
			}
		}
		bench.Ratio(b, "CPU for a 1 MB "+shape+" reply, against 100 KB", 12, 3, cpu(1_000_000), cpu(100_000))

		p := start(1_000_000)
		slowest := slowestKeyUntil(p, "THE END")
		quitChat(p)
		bench.AtMost(b, "ms for the slowest key meanwhile", 100, slowest)
	}
}

// processCPU reads the process's CPU clock, which counts threads that have ended too.
func processCPU(b *testing.B, p *ptytest.Terminal) time.Duration {
	const scheduledTime = 2
	var now unix.Timespec
	if err := unix.ClockGettime(int32(^p.Cmd.Process.Pid<<3|scheduledTime), &now); err != nil { // as clock_getcpuclockid makes it
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}
