package macro

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"daehwa/cmd/testgen/internal/read/pyscan"
)

const maxFileSize = 8 << 20

// Load reads Python modules, CAPL includes, and the folders that hold them.
// Each warning names something that was left out.
func Load(paths ...string) (l *Library, warnings []string, err error) {
	ld := loader{owners: map[module]string{}, read: map[string]bool{}}
	for _, path := range paths {
		sources, err := find(path)
		if err != nil {
			return nil, nil, err
		}
		if len(sources) == 0 {
			ld.warnings = append(ld.warnings, path+": this folder holds no .py, .cin or .can file; check the path")
		}
		for _, src := range sources {
			if err := ld.add(src); err != nil {
				return nil, nil, err
			}
		}
	}
	return New(ld.macros), ld.warnings, nil
}

type loader struct {
	macros   []*Macro
	warnings []string
	owners   map[module]string // the path of each
	read     map[string]bool   // by absolute path
}

func (ld *loader) add(src source) error {
	abs, err := filepath.Abs(src.path)
	if err != nil || ld.read[abs] {
		return err
	}
	ld.read[abs] = true
	macros, warnings, err := src.read()
	if err != nil {
		return err
	}
	if ld.warnings = append(ld.warnings, warnings...); len(macros) == 0 {
		return nil
	}
	if err := src.checkName(); err != nil {
		return err
	}
	if other, taken := ld.owners[src.module]; taken {
		return fmt.Errorf("%s: a script would know both it and %s as %s; rename one, or give the folder above them", src.path, other, src.name)
	}
	ld.owners[src.module] = src.path
	for _, m := range macros {
		m.Module = src.name
	}
	ld.macros = append(ld.macros, macros...)
	return nil
}

func (src source) read() (macros []*Macro, warnings []string, err error) {
	info, err := os.Stat(src.path)
	switch {
	case err != nil:
		return nil, nil, unreadable(src.path, err)
	case !info.Mode().IsRegular():
		return nil, nil, fmt.Errorf("%s: this is not a regular file; give a file of macros", src.path)
	case info.Size() > maxFileSize:
		return nil, nil, fmt.Errorf("%s: a file of macros may have %d MiB at most; split it", src.path, maxFileSize>>20)
	}
	data, err := os.ReadFile(src.path)
	if err != nil {
		return nil, nil, unreadable(src.path, err)
	}
	if src.language == CAPL {
		return readCAPL(src.path, data)
	}
	return readPython(src.path, data)
}

// checkName reports why a script could not import or include src.
func (src source) checkName() error {
	if src.language == CAPL {
		if strings.ContainsFunc(src.name, func(r rune) bool { return r == '"' || r == '\\' || r < ' ' }) {
			return fmt.Errorf("%q cannot stand in an #include; rename it without quotes, backslashes and control characters", src.path)
		}
		return nil
	}
	for _, part := range src.parts {
		if !pyscan.IsIdentifier(part) {
			return fmt.Errorf("%s: Python cannot import %q; rename it with letters, digits and _, so that it is no keyword and starts with no digit", src.path, part)
		}
	}
	return nil
}
