package chat_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// brokenRule says why pkg may not import imported, if it may not.
func brokenRule(pkg, imported string) string {
	first, _, _ := strings.Cut(imported, "/")
	standard := first != "daehwa" && !strings.Contains(first, ".")
	switch {
	case pkg == "daehwa/chat" && (!standard || within(imported, "os", "net", "syscall")):
		return "package chat is pure"
	case within(pkg, "daehwa/chat") && within(imported, "github.com/rivo/tview", "github.com/gdamore/tcell", "daehwa/ui", "daehwa/cmd"):
		return "nothing under chat knows a screen or a command"
	case within(pkg, "daehwa/ui") && within(imported, "daehwa/cmd"):
		return "ui knows no command"
	case within(pkg, "daehwa/ui", "daehwa/chat/live") && within(imported, "daehwa/chat") &&
		!slices.Contains([]string{"daehwa/chat", "daehwa/chat/live", "daehwa/chat/hub", "daehwa/chat/internal/panics"}, imported):
		return "views know no particular Responder"
	}
	return ""
}

// The files are parsed, not built, so that every platform's are checked.
func TestImportsRunOneWay(t *testing.T) {
	module, checked := os.DirFS(".."), 0
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := brokenRule(path.Join("daehwa", path.Dir(name)), imported); rule != "" {
				t.Errorf("%s imports %s, but %s", name, imported, rule)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
