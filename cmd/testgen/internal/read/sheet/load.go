package sheet

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"strings"
)

// A source is the content of a file: the worksheets of a workbook, or else text with LF for line breaks.
type source struct {
	grids []*grid
	text  string
}

// load finds the format from the content. Its errors do not name the file.
func load(ctx context.Context, path string) (source, error) {
	data, err := readFile(path)
	if err != nil {
		return source{}, err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		grids, err := readWorkbook(ctx, data)
		return source{grids: grids}, err
	}
	if err := refuse(path, data); err != nil {
		return source{}, err
	}
	text, err := decodeTable(data)
	switch {
	case errors.Is(err, errBinary):
		err = errors.New("the file is neither a workbook nor text, or is locked by DRM; save an unlocked copy as .xlsx")
	case err == nil && strings.TrimSpace(text) == "":
		err = errors.New("the file is empty; check that it was saved")
	}
	return source{text: plainSpace(text)}, err
}

// refuse names the formats that are taken for a sheet, and are not read.
func refuse(path string, data []byte) error {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	const compoundFile = "\xD0\xCF\x11\xE0"
	switch {
	case starts(compoundFile) && bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")):
		return errors.New("the workbook is locked with a password; open it in Excel and save a copy without one")
	case starts(compoundFile):
		return errors.New("this is an old .xls workbook; open it in Excel and save it as .xlsx")
	case strings.HasPrefix(filepath.Base(path), "~$"):
		return errors.New("this is Excel's lock file; name the workbook, without the ~$")
	case starts("<?xml"), starts("<html"), starts("<!DOCTYPE"):
		return errors.New("this is XML or a web page; open it in Excel and save it as .xlsx")
	}
	return nil
}

// tables returns the grids of a source that is no feature file.
func (s source) tables(path string, names *namer) ([]*grid, error) {
	if s.text != "" && isMarkdown(path, s.text) {
		return readMarkdown(s.text, names)
	}
	sheets, err := s.sheets()
	if err != nil {
		return nil, err
	}
	var grids []*grid
	for _, g := range sheets {
		grids = append(grids, cutForms(withProseHeader(g, names), names)...)
	}
	return grids, nil
}

// sheets returns the worksheets, or the one table of a text.
func (s source) sheets() ([]*grid, error) {
	if s.text == "" {
		return s.grids, nil
	}
	g, err := textGrid(s.text)
	return []*grid{g}, err
}
