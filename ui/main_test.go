package ui_test

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // the tests open over a thousand screens, and keep none
	m.Run()
}
