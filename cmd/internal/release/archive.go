// Package release makes the archives of "make dist": the commands, the manual
// and the licence notices of what is linked into the commands.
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
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

// The manual has a folder of its own, since "chat" names a command and a folder of pages.
const readme = `# daehwa

Put chat and testgen on your path: they need no other file. Then run chat, or testgen init demo.

- [The manual](manual/README.md). Its make commands are for a checkout of the source.
- [The licences](` + noticesFile + `) of the software that the commands contain.
`

// Pack replaces folder, which holds the commands as built for a platform such as
// "linux/amd64", with an archive of it. The commands are packages of the module at root.
func Pack(root, platform, folder string, commands []string) error {
	stage, err := os.MkdirTemp(filepath.Dir(folder), "stage")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	top := filepath.Join(stage, filepath.Base(folder))
	if err := os.Rename(folder, top); err != nil {
		return err
	}
	if err := copyManual(filepath.Join(top, "manual"), os.DirFS(root)); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(top, "README.md"), []byte(readme), 0o644); err != nil {
		return err
	}
	text, err := notices(root, platform, commands)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(top, noticesFile), text, 0o644); err != nil {
		return err
	}

	extension, write := ".tar.gz", writeTar
	if strings.HasPrefix(platform, "windows/") {
		extension, write = ".zip", writeZip
	}
	archive, err := os.Create(folder + extension)
	if err != nil {
		return err
	}
	return errors.Join(write(archive, os.DirFS(stage)), archive.Close())
}

func writeTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
