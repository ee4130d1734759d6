package approved

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/sheet"
)

// AppendPhrase adds a line to a file of phrases, which need not exist yet.
func AppendPhrase(path, line string) error {
	return update(path, func() (string, error) {
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		text, err := sheet.Decode(data)
		if err != nil {
			return "", err
		}
		end := "\n"
		if strings.Contains(text, "\r\n") {
			end = "\r\n"
		}
		if strings.TrimSpace(text) == "" {
			text = step.PhrasesHeader
		}
		if !strings.HasSuffix(text, "\n") {
			text += end
		}
		return text + line + end, nil
	})
}
