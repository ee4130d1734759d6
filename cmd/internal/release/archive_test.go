package release

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
)

const sampleModule = `
-- go.mod --
module app
go 1.26
require (
	example.com/all v1.0.0
	example.com/win v1.2.0
)
replace example.com/all => ./all
replace example.com/win => ./win
-- main.go --
package main
import _ "example.com/all/used/deep"
-- main_windows.go --
package main
import _ "example.com/win"
-- all/go.mod --
module example.com/all
-- all/LICENSE.txt --
Terms of all.
-- all/license.go --
package all
-- all/used/NOTICE --
-- all/used/deep/deep.go --
package deep
-- all/unused/LICENSE --
-- win/go.mod --
module example.com/win
-- win/COPYING --
-- win/win.go --
package win
-- README.md --
[More](app/more.md)
-- app/more.md --
[Back](../README.md), [words](words)
-- app/words/ko.txt --
-- app/unlinked.md --
-- dist/app-1/app --
`

// pack returns the path of the sample's archive, less its extension.
func pack(t *testing.T, platform string, without ...string) (string, error) {
	t.Helper()
	root, sample := t.TempDir(), fstest.MapFS{}
	for _, file := range txtar.Parse([]byte(sampleModule)).Files {
		if !slices.Contains(without, file.Name) {
			sample[file.Name] = &fstest.MapFile{Data: file.Data, Mode: 0o755}
		}
	}
	if err := os.CopyFS(root, sample); err != nil {
		t.Fatal(err)
	}
	folder := filepath.Join(root, "dist", "app-1")
	return folder, Pack(root, platform, folder, []string{"."})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func checkArchive(t *testing.T, archive fs.FS, wantNotices ...string) {
	t.Helper()
	var names []string
	err := fs.WalkDir(archive, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	want := []string{
		"app-1/README.md", "app-1/" + noticesFile, "app-1/app",
		"app-1/manual/README.md", "app-1/manual/app/more.md", "app-1/manual/app/words/ko.txt",
	}
	if err != nil || !slices.Equal(names, want) {
		t.Fatalf("the archive holds %q (%v), want %q", names, err, want)
	}
	if broken := brokenLinks(t, archive); broken != nil {
		t.Errorf("broken links: %q", broken)
	}
	text := string(must(fs.ReadFile(archive, "app-1/"+noticesFile)))
	if got := regexp.MustCompile(`example\.com.*`).FindAllString(text, -1); !slices.Equal(got, wantNotices) {
		t.Errorf("the notices are %q, want %q", got, wantNotices)
	}
	if !strings.Contains(text, "Terms of all.") || !strings.Contains(text, "The Go Authors") {
		t.Errorf("a licence's text is missing from:\n%s", text)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	archive := must(zip.OpenReader(must(pack(t, "windows/amd64")) + ".zip"))
	defer archive.Close()
	checkArchive(t, archive, "example.com/all@v1.0.0: LICENSE.txt", "example.com/all@v1.0.0: used/NOTICE", "example.com/win@v1.2.0: COPYING")
}

func TestLinuxGetsATar(t *testing.T) {
	file := must(os.Open(must(pack(t, "linux/arm64")) + ".tar.gz"))
	defer file.Close()
	archive, files := tar.NewReader(must(gzip.NewReader(file))), fstest.MapFS{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if must(header, err).Typeflag == tar.TypeReg {
			files[header.Name] = &fstest.MapFile{Data: must(io.ReadAll(archive)), Mode: header.FileInfo().Mode()}
		}
	}
	checkArchive(t, files, "example.com/all@v1.0.0: LICENSE.txt", "example.com/all@v1.0.0: used/NOTICE")
	if mode := files["app-1/app"].Mode; mode&0o100 == 0 && runtime.GOOS != "windows" {
		t.Errorf("the command has mode %v", mode)
	}
}

func TestNothingIsLeftOutInSilence(t *testing.T) {
	for missing, want := range map[string]string{
		"win/COPYING":      "example.com/win@v1.2.0 has no licence file",
		"app/words/ko.txt": "a link in app/more.md",
	} {
		if _, err := pack(t, "windows/amd64", missing); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("without %s: got %v, want %q", missing, err, want)
		}
	}
}
