package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// The limits, which manual/sheets.md states.
const (
	maxFileSize     = 128 << 20
	maxUnpackedSize = 512 << 20
	maxRows         = 1 << 20 // Excel's own
	maxColumns      = 1024
	maxCells        = 8_000_000 // up to the last one with text in each row
	maxCellSize     = 128 << 10 // bytes; more than Excel's 32,767 characters take
)

var (
	errFileSize = fmt.Errorf("the file is larger than the limit of %d MB; split it", maxFileSize>>20)
	errUnpacked = fmt.Errorf("the workbook unpacks to more than the limit of %d MB; split it", maxUnpackedSize>>20)
	errRows     = fmt.Errorf("more than the limit of %d rows; split the sheet", maxRows)
	errColumns  = fmt.Errorf("more than the limit of %d columns; delete those that are not needed", maxColumns)
	errCells    = fmt.Errorf("more than the limit of %d cells; split the file", maxCells)
	errCellSize = fmt.Errorf("a cell is larger than the limit of %d KB; split its text", maxCellSize>>10)
)

// readFile returns the content of a file that is within the limit. Its errors do not repeat the path.
func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err
		}
		return nil, fmt.Errorf("%w; check the path, and close the file if Excel has it open", err)
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("this is a folder; name a file in it")
	case info.Size() > maxFileSize:
		return nil, errFileSize
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(f, maxFileSize+1)); err != nil {
		return nil, err
	}
	if data.Len() > maxFileSize { // a pipe has no size to ask for
		return nil, errFileSize
	}
	return data.Bytes(), nil
}
