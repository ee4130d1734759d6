//go:build unix

package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEditReturnsTheEditorsTextOrSaysWhyNot(t *testing.T) {
	const draft = "하나\r\n$(둘)\n"
	write := func(format string) string { return `printf '` + format + `' >` }
	for _, test := range []struct {
		name, visual, editor string
		want, wantErr        string
		kept                 bool
	}{
		{name: "unchanged", editor: "true", want: draft},
		{name: "VISUAL first", visual: write(`visual\n`), editor: write("editor"), want: "visual"},
		{name: "a variable and arguments", editor: `WORD=x sh -c 'echo "$WORD$0" >"$1"' 'y z'`, want: "xy z"},
		{name: "a list of commands", editor: "cd / && " + write("a"), want: "a"},
		{name: "a file from Windows", editor: write(`\357\273\277a\r\n\r\nb\r\n`), want: "a\n\nb"},
		{name: "emptied", editor: write("")},
		{name: "private", editor: `sh -c 'ls -ld "${0%/*}" "$0" | cut -c1-10 >"$0.new"; mv "$0.new" "$0"'`, want: "drwx------\n-rw-------"},
		{name: "failing", editor: "false", wantErr: "false: exit status 1"},
		{name: "missing", editor: "no-such-editor 2>/dev/null", wantErr: "was not found"},
		{name: "deleted", editor: "rm", wantErr: "no such file"},
		{name: "EUC-KR", editor: write(`\260\241`), wantErr: "not UTF-8, and is kept in", kept: true},
		{name: "too large", editor: "head -c 8388609 /dev/zero >", wantErr: "over 8 MiB, and is kept in", kept: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "it's $odd")
			if err := os.Mkdir(dir, 0o755); err != nil {
				t.Fatal(err)
			}
			t.Setenv("TMPDIR", dir)
			t.Setenv("VISUAL", test.visual)
			t.Setenv("EDITOR", test.editor)
			switch got, err := (Default{}).Edit(t.Context(), draft); {
			case test.wantErr == "" && (err != nil || got != test.want):
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			case test.wantErr != "" && (err == nil || !strings.Contains(err.Error(), test.wantErr)):
				t.Errorf("got the error %v, want %q", err, test.wantErr)
			}
			if left, _ := os.ReadDir(dir); (len(left) > 0) != test.kept {
				t.Errorf("the temporary folder holds %v", left)
			}
		})
	}
}
