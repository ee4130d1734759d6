package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `The commands in this archive contain the following software. The source of a module is
what "go mod download MODULE@VERSION" fetches, and it is used unchanged.
`

// noticeName matches LICENSE, LICENSE.txt and LICENSE-3RD-PARTY.md, but not license.go.
var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents)(-[\w-]+)?(\.md|\.txt)?$`)

// A component is Go itself or a module, with the folders whose notices apply:
// its root, and those on the way to each linked package.
type component struct {
	root    string
	folders map[string]bool
}

// notices returns the licence notices of all that the commands link on a platform.
func notices(root, platform string, commands []string) ([]byte, error) {
	components, err := linked(root, platform, commands)
	if err != nil {
		return nil, err
	}
	text := []byte(preface)
	for _, name := range slices.Sorted(maps.Keys(components)) {
		c := components[name]
		files, err := c.noticeFiles()
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, c.root)
		}
		for _, file := range files {
			notice, err := os.ReadFile(filepath.Join(c.root, file))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n======== %s: %s\n\n%s\n", name, filepath.ToSlash(file), bytes.TrimRight(notice, "\r\n"))
		}
	}
	return text, nil
}

func (c component) noticeFiles() (files []string, err error) {
	for _, folder := range slices.Sorted(maps.Keys(c.folders)) {
		entries, err := os.ReadDir(filepath.Join(c.root, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return files, nil
}

// linked returns the components of the commands, by name and version.
func linked(root, platform string, commands []string) (map[string]component, error) {
	var toolchain struct{ GOROOT, GOVERSION string }
	out, err := runGo(root, platform, "env", "-json", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(out, &toolchain); err != nil {
		return nil, err
	}
	components := map[string]component{"Go " + toolchain.GOVERSION: {toolchain.GOROOT, map[string]bool{".": true}}}

	out, err = runGo(root, platform, append([]string{"list", "-deps", "-json=ImportPath,Module"}, commands...)...)
	if err != nil {
		return nil, err
	}
	for packages := json.NewDecoder(bytes.NewReader(out)); packages.More(); {
		var p struct {
			ImportPath string
			Module     *struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module == nil || p.Module.Main {
			continue
		}
		name := p.Module.Path + "@" + p.Module.Version
		if _, ok := components[name]; !ok {
			components[name] = component{p.Module.Dir, map[string]bool{".": true}}
		}
		folder := filepath.Join(".", strings.TrimPrefix(p.ImportPath, p.Module.Path))
		for ; folder != "."; folder = filepath.Dir(folder) {
			components[name].folders[folder] = true
		}
	}
	return components, nil
}

func runGo(root, platform string, args ...string) ([]byte, error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = root, os.Stderr
	cmd.Env = append(cmd.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return out, nil
}
