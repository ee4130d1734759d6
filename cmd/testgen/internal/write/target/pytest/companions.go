package pytest

import (
	"embed"
	"encoding/json"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
)

//go:embed runtime/conftest.py runtime/requirements.txt runtime/testgen_bench/*.py
var runtime embed.FS

// FileName names the module of a sheet. It differs from the SIMVA script's, so that a folder can hold both.
func FileName(stem string) string {
	return "test_" + script.Identifier(stem, python.IsNamePart) + "_can.py"
}

const settingsVersion = 1

// settings are what the runtime reads from the JSON file beside a module. The cells
// are there so that a row that is inserted in a sheet changes no other test's lines.
type settings struct {
	Version     int                       `json:"version"`
	DBC         []string                  `json:"dbc"`    // these two are relative to the file
	Macros      []string                  `json:"macros"` // the folders that they are imported from
	DUT         []string                  `json:"dut"`
	Diagnostics *Diagnostics              `json:"diagnostics,omitempty"`
	Cells       map[string]map[int]string `json:"cells"` // by test, and then by step
}

func (a *adapter) Companions(doc *ir.Document, path string) ([]target.File, error) {
	dir := filepath.Dir(path)
	content, err := json.MarshalIndent(a.settings(doc, dir), "", "  ")
	if err != nil {
		return nil, err
	}
	files := []target.File{{Path: strings.TrimSuffix(path, filepath.Ext(path)) + ".json", Content: append(content, '\n')}}
	tree, _ := fs.Sub(runtime, "runtime")
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		// A project may have a conftest.py or a requirements.txt of its own.
		files = append(files, target.File{Path: filepath.Join(dir, name), Content: content, CommentPrefix: "#", Optional: !strings.Contains(name, "/")})
		return err
	})
	return files, err
}

func (a *adapter) settings(doc *ir.Document, dir string) settings {
	s := settings{Version: settingsVersion, Macros: []string{}, DUT: a.DUT, Diagnostics: a.Diagnostics, Cells: map[string]map[int]string{}}
	for _, path := range a.Signals {
		if strings.EqualFold(filepath.Ext(path), ".dbc") {
			s.DBC = append(s.DBC, relative(dir, path))
		}
	}
	for _, path := range a.Macros {
		if root := relative(dir, macro.ImportRoot(path)); !slices.Contains(s.Macros, root) {
			s.Macros = append(s.Macros, root)
		}
	}
	for _, t := range newWriter(a).plan(doc) {
		if t.name != "" {
			s.Cells[t.name] = cellsOf(&t.cases[0])
		}
	}
	return s
}

func cellsOf(c *ir.Case) map[int]string {
	cells := map[int]string{}
	ir.Walk(slices.Concat(c.Steps, c.Cleanup), func(s *ir.Step) {
		if s.Meta.Source != nil {
			cells[s.ID] = s.Meta.String()
		}
	})
	return cells
}

// relative returns path as it is seen from dir, so that a project can be moved. On
// another drive it is absolute.
func relative(dir, path string) string {
	dir, path = resolved(dir), resolved(path)
	if rel, err := filepath.Rel(dir, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// resolved follows the symbolic links in as much of a path as exists.
func resolved(path string) string {
	path, _ = filepath.Abs(path)
	if actual, err := filepath.EvalSymlinks(path); err == nil {
		return actual
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolved(parent), filepath.Base(path))
	}
	return path
}
