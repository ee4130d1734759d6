package project

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/write/output"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/pytest"
)

// path returns the file of the ith target. In a folder it is named after the first sheet.
func (j Job) path(i int) string {
	if !j.toFolder() {
		return j.Output
	}
	stem := strings.TrimSuffix(filepath.Base(j.Sheets[0]), filepath.Ext(j.Sheets[0]))
	names := map[string]string{"simva": "test_" + stem + ".py", "capl": stem + ".can", "ir": stem + ".ir.json", "pytest": pytest.FileName(stem)}
	name, known := names[j.Targets[i]]
	if !known {
		name = fmt.Sprintf("%s.%d.txt", stem, i+1)
	}
	return filepath.Join(j.Output, name)
}

func (j Job) toFolder() bool {
	if info := stat(j.Output); info != nil && info.IsDir() || os.IsPathSeparator(j.Output[len(j.Output)-1]) {
		return true
	}
	return len(j.Targets) > 1 || j.Targets[0] == "pytest" && filepath.Ext(j.Output) != ".py"
}

// write returns the paths of the scripts, without the files beside them.
func (j Job) write(scripts []script, log Log) (written []string, err error) {
	if j.toStdout() {
		if _, needsMore := scripts[0].Target.(target.Bundle); needsMore {
			log.Line("note: this script runs only with the files that -o writes beside it")
		}
		_, err := j.Stdout.Write(output.Stamp(scripts[0].code, scripts[0].CommentPrefix()))
		return nil, err
	}
	files, err := j.files(scripts)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		if err := j.check(f.Path, len(files) == 1); err != nil {
			return nil, err
		}
	}
	for i, f := range files {
		if err := os.MkdirAll(filepath.Dir(f.Path), 0o755); err != nil {
			return written, err
		}
		kept, err := output.Write(f.Path, f.Content, f.CommentPrefix, j.Force)
		if noteCopy(log, f.Path, kept); err != nil {
			return written, err
		}
		if i < len(scripts) {
			written = append(written, f.Path)
		}
	}
	return written, nil
}

// files returns the scripts, and then what they need beside them.
func (j Job) files(scripts []script) ([]target.File, error) {
	files := make([]target.File, len(scripts))
	for i, s := range scripts {
		files[i] = target.File{Path: j.path(i), Content: s.code, CommentPrefix: s.CommentPrefix()}
		if bundle, ok := s.Target.(target.Bundle); ok {
			companions, err := bundle.Companions(s.doc, j.path(i))
			if err != nil {
				return nil, err
			}
			files = append(files, companions...)
		}
	}
	return slices.DeleteFunc(files, func(f target.File) bool { return f.Optional && output.Check(f.Path) != nil }), nil
}

// noteCopy tells where --force kept the file that it replaced, if it did.
func noteCopy(log Log, path, kept string) {
	if kept != "" {
		log.Line(fmt.Sprintf("%s: note: what it held is kept as %s", path, kept))
	}
}

// check refuses a path before any is written, so that the scripts in a folder are of one run.
func (j Job) check(path string, alone bool) error {
	for _, sheet := range j.Sheets {
		if a, b := stat(path), stat(sheet); a != nil && b != nil && os.SameFile(a, b) {
			return fmt.Errorf("%s is a sheet that is being read: give -o another path", path)
		}
	}
	if j.Force || alone { // Write checks its own file
		return nil
	}
	return output.Check(path)
}

func stat(path string) os.FileInfo {
	info, _ := os.Stat(path)
	return info
}
