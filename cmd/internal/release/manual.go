package release

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
)

// copyManual keeps each file's path, so that the links work as they are.
func copyManual(folder string, module fs.FS) error {
	names, err := manual(module)
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		to := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(to, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// manual lists README.md and every file that links lead to from there. A link
// to a folder leads to all that is in it.
func manual(module fs.FS) ([]string, error) {
	names := []string{"README.md"}
	add := func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(names, name) {
			names = append(names, name)
		}
		return err
	}
	for i := 0; i < len(names); i++ { //nolint:intrange // add lengthens names
		if !isPage(names[i]) {
			continue
		}
		p, err := readPage(module, names[i])
		if err != nil {
			return nil, err
		}
		for _, l := range p.links {
			if err := fs.WalkDir(module, l.file, add); err != nil {
				return nil, fmt.Errorf("a link in %s: %w", names[i], err)
			}
		}
	}
	return names, nil
}

func isPage(name string) bool { return path.Ext(name) == ".md" }

// A page is what a Markdown file points at, and what can be pointed at in it.
type page struct {
	links    []link
	headings []string
}

// A link is a relative one. Its file is named from the module's root.
type link struct{ file, fragment string }

func readPage(module fs.FS, name string) (page, error) {
	source, err := fs.ReadFile(module, name)
	if err != nil {
		return page{}, err
	}
	var p page
	var addresses []string
	for _, node := range descendants(parser.New().Parse(source)) {
		switch node := node.(type) {
		case *ast.Link:
			addresses = append(addresses, node.Destination.Value(source))
		case *ast.Image:
			addresses = append(addresses, node.Destination.Value(source))
		case *ast.Heading:
			p.headings = append(p.headings, plainText(node, source))
		}
	}
	for _, address := range addresses {
		switch u, err := url.Parse(address); {
		case err != nil:
			return page{}, fmt.Errorf("a link in %s: %w", name, err)
		case u.Scheme != "" || u.Host != "":
		case u.Path == "":
			p.links = append(p.links, link{name, u.Fragment})
		default:
			p.links = append(p.links, link{path.Join(path.Dir(name), u.Path), u.Fragment})
		}
	}
	return p, nil
}

func descendants(parent ast.Node) (nodes []ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(append(nodes, child), descendants(child)...)
	}
	return nodes
}

func plainText(parent ast.Node, source []byte) string {
	var text strings.Builder
	for _, node := range descendants(parent) {
		switch node := node.(type) {
		case *ast.Text:
			text.WriteString(node.Value.Value(source))
		case *ast.CodeSpan:
			text.WriteString(node.Value.Value(source))
		}
	}
	return text.String()
}
