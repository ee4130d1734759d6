//go:build linux

package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/cmdtest"
)

// wideRows returns a sheet of 26 columns, in which most steps differ from case to case.
func wideRows(cases int) [][]string {
	row := func(first ...string) []string {
		for i := len(first); i < 26; i++ {
			first = append(first, fmt.Sprint("비고 ", i))
		}
		return first
	}
	rows := [][]string{row("T/Case ID", "요구사항 ID", "시험 전 조건", "시험 절차", "기대 결과", "초기화(Clean up)")}
	for i := range cases {
		rows = append(rows, row(
			fmt.Sprint("TC_", i), fmt.Sprint("REQ_", i/10), "시동 ON, 기어 D",
			fmt.Sprintf("1. (VehicleSpeed = %d)2. (Wait(%d))\n3. 외부 조도를 %d lx로 설정한다.", i%250, i%5000, i),
			fmt.Sprintf("1. 전조등이 %dms 이내에 켜져야 한다.\n3. (EngSpd >= %d and TailLampSta = On)", 1+i%3000, i%8000),
			"[Initial]1. (PowerUpBench)[Cleanup]1. (VehicleSpeed = 0)2. (PowerDownBench)"))
	}
	return rows
}

func writeCSV(b *testing.B, rows [][]string) string {
	var text strings.Builder
	path := filepath.Join(b.TempDir(), "table.csv")
	if err := errors.Join(csv.NewWriter(&text).WriteAll(rows), os.WriteFile(path, []byte(text.String()), 0o644)); err != nil {
		b.Fatal(err)
	}
	return path
}

func writeWorkbook(b *testing.B, rows [][]string) string {
	book, path := excelize.NewFile(), filepath.Join(b.TempDir(), "cases.xlsx")
	var err error
	for i := range rows {
		err = errors.Join(err, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &rows[i]))
	}
	if err := errors.Join(err, book.SaveAs(path), book.Close()); err != nil {
		b.Fatal(err)
	}
	return path
}

// converting returns the way to measure a conversion's time. It raises peakMB.
func converting(b *testing.B, sheet, signals string, peakMB *float64) func() time.Duration {
	return func() time.Duration {
		// Through a shell, since Linux counts the memory of the process that forks.
		cmd := exec.Command("sh", "-c", `"$@"; exit`, "sh", cmdtest.Path("testgen"), "convert", sheet, "--signals", signals, "--macros", devSet+"macros.py")
		began := time.Now()
		if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != int(unconverted) {
			b.Fatal(err)
		}
		*peakMB = max(*peakMB, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000)
		return time.Since(began)
	}
}

func BenchmarkLargeSheet(b *testing.B) {
	var peak, ignored float64
	const signals = devSet + "signals.csv"
	bench.Ratio(b, "time for 50,000 cases, against 5,000", 12, 3,
		converting(b, writeCSV(b, wideRows(50_000)), signals, &peak), converting(b, writeCSV(b, wideRows(5_000)), signals, &ignored))
	bench.AtMost(b, "MB resident for 50,000 cases", 500, peak)

	workbook := writeWorkbook(b, wideRows(50_000))
	// Without the grammar and the timing it took 1.4 times as long, and they may add half.
	bench.Ratio(b, "time for 50,000 cases from .xlsx, against excelize streaming the rows", 2.1, 3, converting(b, workbook, signals, &ignored), func() time.Duration {
		began := time.Now()
		book, err := excelize.OpenFile(workbook)
		if err != nil {
			b.Fatal(err)
		}
		defer book.Close()
		rows, err := book.Rows("Sheet1")
		for err == nil && rows.Next() {
			_, err = rows.Columns()
		}
		if err != nil {
			b.Fatal(err)
		}
		return time.Since(began)
	})
}

func BenchmarkLargeCatalogue(b *testing.B) {
	parts, sides := strings.Fields("Door Window Seat Mirror Lamp Wheel Brake Motor Valve Pump"), strings.Fields("FL FR RL RR")
	korean := strings.Fields("도어 창문 시트 미러 램프 휠 브레이크 모터 밸브 펌프")
	catalogue := func(size int) string {
		rows := [][]string{{"ecu", "name", "description", "unit", "min", "max"}}
		for i := range size {
			rows = append(rows, []string{fmt.Sprint("ECU", i%40), fmt.Sprint(parts[i%10], "Temp", sides[i/10%4], i/40), fmt.Sprint(korean[i%10], " 온도"), "degC", "0", "200"})
		}
		return writeCSV(b, rows)
	}
	steps := [][]string{{"TC ID", "Test Step", "Expected Result"}}
	for i := range 500 {
		steps = append(steps, []string{
			fmt.Sprint("TC_", i), fmt.Sprintf("Set the front left %s temperature %d to 20 °C", parts[i%10], i/10), fmt.Sprintf("%s 표면 온도가 %d도 이상이다", korean[i%10], i%200),
		})
	}
	sheet, peak := writeCSV(b, steps), new(float64)
	bench.Ratio(b, "time with 20,000 signals, against 2,000", 12, 3, converting(b, sheet, catalogue(20_000), peak), converting(b, sheet, catalogue(2_000), peak))
}

// BenchmarkWorstLine fills a line with what the rules can read in the most ways.
func BenchmarkWorstLine(b *testing.B) {
	var ignored float64
	sheet := func(line string) func() time.Duration {
		return converting(b, writeCSV(b, [][]string{{"TC ID", "Test Step", "Expected Result"}, {"TC_1", line, "EngSpd = 0"}}), devSet+"signals.csv", &ignored)
	}
	median := func(run func() time.Duration) time.Duration {
		return bench.Median([]time.Duration{run(), run(), run()})
	}
	var worst time.Duration
	for _, piece := range []string{
		"차속 ", "차속, ", "차속 1, ", "1, ", "(", "시동을 켜고 ", "시동 ON, ", "전조등과 미등이 켜지고 ", "1초 후 ", "vehicle speed ", "the head lamp is on and ", "if the gear is D, ", "ON -> ", "a",
		"가", "었", "The head lamp is on. ", "VehicleSpeed = 1 or ",
	} {
		worst = max(worst, median(sheet(strings.Repeat(piece, 4000/len(piece))+" x")))
	}
	bench.AtMost(b, "ms that the worst 4 KiB line adds", 50, float64((worst - median(sheet("Wait(1s)"))).Milliseconds()))
}
