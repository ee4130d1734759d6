//go:build itest && unix

package main

import "testing"

// Unlike dash, bash sets the terminal's modes for itself when a job stops.
func TestRealJobControlInBash(t *testing.T) { testJobControl(t, "bash", "--norc", "-i") }
