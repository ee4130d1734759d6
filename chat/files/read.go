package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"

	"daehwa/chat"
)

var (
	errNotRegular = errors.New("it is not a regular file")
	errBinary     = errors.New("it is neither UTF-8 text nor a PNG, JPEG, GIF or WebP image")
	errTooLarge   = fmt.Errorf("it is over the limit of %d MiB", chat.MaxAttachmentBytes>>20)
)

// Read returns a text or an image. It follows no link out of the Index's folder.
// Its error does not repeat the path.
func (x *Index) Read(path string) (chat.Attachment, error) {
	data, err := read(x.root, filepath.FromSlash(path))
	return attachment(path, data, err)
}

// ReadFile is [Index.Read] for a path that the user gave, which may lead
// anywhere, also to a pipe.
func ReadFile(path string) (chat.Attachment, error) {
	data, err := readAll(os.Open(path))
	return attachment(path, data, err)
}

func attachment(path string, data []byte, err error) (chat.Attachment, error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return chat.Attachment{}, err
	}
	mime, ok := mediaType(data)
	if !ok {
		return chat.Attachment{}, errBinary
	}
	return chat.Attachment{Name: path, MIME: mime, Data: data}, nil
}

func read(dir, name string) ([]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	switch info, err := root.Stat(name); { // first, since opening a FIFO blocks
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotRegular
	}
	return readAll(root.Open(name))
}

// readAll takes the result of opening a file, and closes it.
func readAll(f *os.File, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, chat.MaxAttachmentBytes+1))
	if len(data) > chat.MaxAttachmentBytes {
		return nil, errTooLarge
	}
	return data, err
}

// mediaType goes by the content, not by the name.
func mediaType(data []byte) (mime string, ok bool) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case utf8.Valid(data) && bytes.IndexByte(data, 0) < 0:
		return "text/plain", true
	case starts("\x89PNG\r\n\x1a\n"):
		return "image/png", true
	case starts("\xff\xd8\xff"):
		return "image/jpeg", true
	case starts("GIF87a"), starts("GIF89a"):
		return "image/gif", true
	case starts("RIFF") && len(data) >= 12 && string(data[8:12]) == "WEBP":
		return "image/webp", true
	}
	return "", false
}
