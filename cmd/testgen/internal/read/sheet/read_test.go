package sheet

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSampleSheetsAreReadToTheirLastCase(t *testing.T) {
	for name, want := range map[string]string{
		"cover_merged.xlsx":      "3 SEC_03 시험 항목!E10",
		"cp949_title_rows.csv":   "3 WRN_03 !E7",
		"quoted_multiline.tsv":   "4 EXT_LMP_04 !E5",
		"step_per_row.csv":       "4 LOCK_04 !F9",
		"utf16_unicode_text.txt": "3 ENG_03 !D5",
		"wide_korean.tsv":        "7 WPR_AUTO_11 !Y8",
	} {
		cases, _, err := Read(t.Context(), "../../../../../testdata/testgen/dev/sheets/"+name, Columns{})
		if err != nil {
			t.Fatal(err)
		}
		last := cases[len(cases)-1]
		at := last.Rows[0].Steps.Source
		if got := fmt.Sprintf("%d %s %s!%s", len(cases), last.ID, at.Sheet, at.Cell); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestAnUnreadableFileIsRefusedInOneLine(t *testing.T) {
	huge := write(t, "huge.csv", "")
	if err := os.Truncate(huge, maxFileSize+1); err != nil {
		t.Fatal(err)
	}
	for want, path := range map[string]string{
		"folder":       t.TempDir(),
		"check the":    filepath.Join(t.TempDir(), "absent"),
		"empty":        write(t, "a.csv", "\n"),
		"old .xls":     write(t, "a.xlsx", "\xD0\xCF\x11\xE0"),
		"password":     write(t, "a.xlsx", "\xD0\xCF\x11\xE0E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00"),
		"nor text":     write(t, "a.csv", "\x89PNG\x01\x02\x03"),
		"damaged":      write(t, "a.xlsx", "PK\x03\x04"),
		"no case":      write(t, "a.csv", "TC ID,Steps,Expected"),
		"not closed":   write(t, "a.csv", "TC ID,Steps,Expected\nT1,\"a,b"),
		"128 MB":       huge,
		"1024 columns": write(t, "a.csv", "TC ID,Steps\n"+strings.Repeat("a,", maxColumns+1)),
		"128 KB":       write(t, "a.csv", strings.Repeat("a", maxCellSize+1)),
	} {
		_, _, err := Read(t.Context(), path, Columns{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, want)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Read(ctx, save(t, book(t, layouts[0].table)), Columns{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
