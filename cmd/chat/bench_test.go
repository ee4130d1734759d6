//go:build linux

package main

import (
	"bytes"
	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Each benchmark runs the real binaries on a pseudo-terminal of this size.
const benchWidth, benchHeight = 100, 30

// commands returns makers of chat and of the plain tview program.
func commands(b *testing.B) (ours, plain func() *exec.Cmd) {
	if err := build("../../testdata/plain"); err != nil {
		b.Fatal(err)
	}
	return func() *exec.Cmd { return chatCommand() }, func() *exec.Cmd {
		cmd := exec.Command(filepath.Join(binDir, "plain"))
		cmd.Env = chatCommand().Env
		return cmd
	}
}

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

func residentMiB(b *testing.B, p *ptytest.Terminal) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Cmd.Process.Pid))
	_, line, _ := bytes.Cut(status, []byte("VmRSS:"))
	var kib float64
	if _, scanErr := fmt.Sscan(string(line), &kib); err != nil || scanErr != nil {
		b.Fatal(err, scanErr)
	}
	return kib / 1024
}

func stop(p *ptytest.Terminal) {
	p.Type(ctrlQ)
	p.Wait()
}

func BenchmarkFirstFrame(b *testing.B) {
	ours, plain := commands(b)
	cpu := func(command func() *exec.Cmd) func() time.Duration {
		return func() time.Duration {
			p := firstFrame(b, command())
			defer stop(p)
			return restingCPU(b, p)
		}
	}
	bench.Ratio(b, "CPU to the first frame, against plain tview", 1.5, 41, cpu(ours), cpu(plain))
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
	ours, plain := commands(b)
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
	ourKey := perKey(firstFrame(b, ours()))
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
