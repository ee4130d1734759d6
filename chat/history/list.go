package history

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"
)

// A Summary is what a list shows of a conversation.
type Summary struct {
	ID string
	Header
	Changed time.Time
	Err     error // why it cannot be opened, if its first line shows that
}

// List returns the conversations, the latest first. It reads their first lines alone.
func (f Folder) List() ([]Summary, error) {
	files, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var all []Summary
	for _, file := range files {
		if id, ours := strings.CutSuffix(file.Name(), extension); ours && !file.IsDir() {
			s := Summary{ID: id}
			s.Err = f.summarize(&s)
			if isEmpty := s.Err == nil && s.With == ""; !isEmpty {
				all = append(all, s)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Summary) int { return b.Changed.Compare(a.Changed) })
	return all, err
}

func (f Folder) summarize(s *Summary) error {
	file, err := f.open(s.ID, os.O_RDONLY)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	s.Changed = info.ModTime()
	line, err := bufio.NewReader(io.LimitReader(file, maxHeaderBytes)).ReadBytes('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	s.Header, err = parseHeader(line, file.Name())
	return err
}
