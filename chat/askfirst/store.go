package askfirst

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat/askfirst/internal/detect"
	"daehwa/chat/atomicfile"
)

const (
	maxDecisionBytes = 16 << 20
	maxEarlier       = 200
	maxSlugRunes     = 32
)

// A store keeps decisions in a folder, by the key of their request. Those that
// cannot be written there last for the run.
type store struct {
	dir     string
	unsaved map[string]*decision
}

func (s *store) path(key string) string {
	slug := []rune(strings.Map(keepAlphanumeric, key))
	sum := sha256.Sum256([]byte(key))
	return filepath.Join(s.dir, fmt.Sprintf("%s-%x.json", string(slug[:min(len(slug), maxSlugRunes)]), sum[:6]))
}

// find returns nil and no error if there is none.
func (s *store) find(key string) (*decision, error) {
	if d := s.unsaved[key]; d != nil {
		return d, nil
	}
	if d, err := load(s.path(key)); d != nil || err != nil {
		return d, err
	}
	for _, d := range s.earlier() { // renamed, or stored when its request had another route
		if own := newSubject(d.Request, ""); own.key == key && (own.Area != "" || own.Route == detect.Thin) {
			return d, nil
		}
	}
	return nil, nil
}

// load returns nil and no error if there is no file at path.
func load(path string) (*decision, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil //nolint:nilerr // a folder that cannot be read is reported when it cannot be written
	}
	if !info.Mode().IsRegular() || info.Size() > maxDecisionBytes {
		return nil, errors.New("it is not a decision's file")
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	d := decision{file: path}
	switch err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &d); {
	case d.Version > formatVersion:
		return nil, fmt.Errorf("it has version %d, from a newer chat", d.Version)
	case err != nil:
		return nil, err
	case d.Version < 1:
		return nil, errors.New("it has no version")
	}
	d.listAssumptions() // its items may have been edited
	return &d, nil
}

// earlier returns the decisions so far, leaving out any that cannot be read.
func (s *store) earlier() (all []*decision) {
	entries, _ := os.ReadDir(s.dir)
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) != ".json" })
	for _, entry := range entries[:min(len(entries), maxEarlier)] {
		if d, _ := load(filepath.Join(s.dir, entry.Name())); d != nil {
			all = append(all, d)
		}
	}
	for _, d := range s.unsaved {
		all = append(all, d)
	}
	return all
}

// remember keeps d for the run only.
func (s *store) remember(key string, d *decision) {
	if s.unsaved == nil {
		s.unsaved = map[string]*decision{}
	}
	s.unsaved[key] = d
}

// save writes d to its file. If that fails, d lasts for the run.
func (s *store) save(key string, d *decision) error {
	if err := s.write(s.path(key), d); err != nil {
		s.remember(key, d)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			return pathErr.Err
		}
		return err
	}
	delete(s.unsaved, key)
	d.file = s.path(key)
	return nil
}

// write replaces the file at path at once or not at all.
func (s *store) write(path string, d *decision) error {
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		return err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(d); err != nil {
		return err
	}
	return atomicfile.Write(path, 0o600, text.Bytes())
}
