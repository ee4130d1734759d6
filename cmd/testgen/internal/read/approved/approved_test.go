package approved_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/read/approved"
)

func load(t *testing.T, text string) (*approved.File, error) {
	path := filepath.Join(t.TempDir(), "approved.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return approved.Load(path)
}

func readFixture(t *testing.T, version int) string {
	t.Helper()
	text, err := os.ReadFile(fmt.Sprintf("../../../../../testdata/testgen/approved-v%d/approved.txt", version))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestVersion1OpensWholeAndIsSavedTheSame(t *testing.T) {
	fixture := readFixture(t, 1)
	f, err := load(t, strings.ReplaceAll(fixture, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	steps := f.Steps("경적을  두 번 짧게", ir.Procedure)
	if got := irtest.Trace(steps, ""); got != "set_signal HornOut 1; wait 0.2; set_signal HornOut 1; wait 0.2" || f.Phrases()["안개등"] != "LCU.RrFogLampSta" {
		t.Errorf("the steps are %s, and the phrases %v", got, f.Phrases())
	}
	err = f.ApprovePhrase("안개등", "LCU.RrFogLampSta")
	if saved, _ := os.ReadFile(f.Path); err != nil || string(saved) != fixture {
		t.Errorf("error %v; saved\n%s", err, saved)
	}
}

func TestAManualStepMakesVersion2(t *testing.T) {
	const text = "도장 면을 육안으로 확인한다"
	fixture := readFixture(t, 2)
	f, err := load(t, readFixture(t, 1))
	if err != nil || f.IsManual(text) {
		t.Fatalf("version 1 does not open, or has the step as manual; error %v", err)
	}
	err = f.MarkManual(text)
	if saved, _ := os.ReadFile(f.Path); err != nil || string(saved) != fixture {
		t.Errorf("error %v; saved\n%s", err, saved)
	}
	if f, err := load(t, fixture); err != nil || !f.IsManual(strings.ReplaceAll(text, " ", "  ")) {
		t.Errorf("%v, error %v", f, err)
	}
}

func TestADamagedLineIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"# testgen approvals, version 3":   ":1: it has version 3",
		"\n<<<<<<< HEAD":                   ":2: write",
		"phrase\ta b\tX\nphrase\tAB\tY":    ":2: \"AB\" has two meanings",
		"step\tx\t[{\"type\":\"WAIT\"}, 1": ":1: its IR is damaged",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestReviewsAtOnceLoseNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a folder cannot be locked")
	}
	f, _ := load(t, "")
	var reviews sync.WaitGroup
	for i := range 8 {
		own, _ := approved.Load(f.Path)
		reviews.Go(func() {
			if err := own.ApprovePhrase(fmt.Sprint("phrase ", i), "X"); err != nil {
				t.Error(err)
			}
		})
	}
	reviews.Wait()
	if f, err := approved.Load(f.Path); err != nil || len(f.Phrases()) != 8 {
		t.Errorf("%v, error %v", f, err)
	}
}

func TestSavingMakesTheFolderAndKeepsTheMode(t *testing.T) {
	f, err := approved.Load(filepath.Join(t.TempDir(), "words", "approved.txt"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(f.ApprovePhrase("a", "X"), os.Chmod(f.Path, 0o666), f.ApprovePhrase("b", "Y")); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(f.Path); err != nil || info.Mode().Perm() != 0o666 {
		t.Errorf("%v, error %v", info, err)
	}
}
