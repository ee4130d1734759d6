// Package sample makes a project that converts as it stands, and whose cases pass against its simulated ECU.
package sample

import (
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Workbook is the sample's sheet, in its folder.
const Workbook = "cases.xlsx"

var (
	//go:embed files/*.*
	files embed.FS
	//go:embed cases.csv
	cases string
)

// Write puts the project in dir. It replaces no file.
func Write(dir string) error {
	tree, _ := fs.Sub(files, "files")
	names, _ := fs.Glob(tree, "*")
	for _, name := range append(names, Workbook) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("%s is there already: name another folder", filepath.Join(dir, name))
		}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		return err
	}
	return writeWorkbook(filepath.Join(dir, Workbook))
}

func writeWorkbook(path string) error {
	const sheet = "시험 항목"
	rows, err := csv.NewReader(strings.NewReader(cases)).ReadAll()
	book := excelize.NewFile()
	defer book.Close()
	header, headerErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	body, bodyErr := book.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
	err = errors.Join(err, headerErr, bodyErr, book.SetSheetName("Sheet1", sheet))
	for i, row := range rows {
		err = errors.Join(err, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
	}
	return errors.Join(err,
		book.SetRowStyle(sheet, 1, 1, header), book.SetRowStyle(sheet, 2, len(rows), body),
		book.SetColWidth(sheet, "A", "D", 16), book.SetColWidth(sheet, "E", "H", 48), book.SaveAs(path))
}
