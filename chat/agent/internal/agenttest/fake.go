// Package agenttest holds what the tests of every way to drive a program share.
package agenttest

import (
	"os"
	"testing"
	"time"

	"daehwa/chat/internal/chattest"
)

const fakeFlag = "-be-a-fake"

// Main is the body of a TestMain. It runs the tests or, in a process started
// from [Fake], program with its arguments.
func Main(m *testing.M, program func(args []string)) {
	if len(os.Args) > 1 && os.Args[1] == fakeFlag {
		program(os.Args[2:])
		os.Exit(0)
	}
	_ = os.Setenv("GORACE", os.Getenv("GORACE")+" atexit_sleep_ms=0") // or each fake lingers for a second
	m.Run()
}

// Fake returns the command that runs the test binary as [Main]'s program.
func Fake(args ...string) []string {
	self, err := os.Executable()
	if err != nil {
		panic(err)
	}
	return append([]string{self, fakeFlag}, args...)
}

// Hang blocks a fake until it is stopped or, should a test lose it, long after.
func Hang() {
	time.Sleep(2 * chattest.Patience)
	os.Exit(1)
}

// Await returns what c gives, and fails the test if that is nothing.
func Await[T any](t testing.TB, c <-chan T) T {
	t.Helper()
	select {
	case value := <-c:
		return value
	case <-time.After(chattest.Patience):
		t.Fatal("waited in vain")
		panic("unreachable")
	}
}
