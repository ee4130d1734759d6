package report

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"daehwa/cmd/testgen/internal/write/output"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string
)

// stampPrefix lets a page carry its own checksum, and so do without a side file.
// A stamp has no closing mark, which a comment would need and a paragraph does not.
const stampPrefix = "<p>"

// Write saves the report as JSON if path ends in .json, and otherwise as a page.
// It protects an edited file, or keeps a copy, as [output.Write] does.
func (r *Report) Write(path string, force bool) (kept string, err error) {
	encode, prefix := r.HTML, stampPrefix
	if strings.EqualFold(filepath.Ext(path), ".json") {
		encode, prefix = r.JSON, ""
	}
	content, err := encode()
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", path, err)
	}
	return output.Write(path, content, prefix, force)
}

// JSON returns the report with a line for each case.
func (r *Report) JSON() ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r.Summary); err != nil {
		return nil, err
	}
	b.Truncate(b.Len() - len("}\n"))
	b.WriteString(`,"cases":[` + "\n")
	for i := range r.Cases {
		if err := encoder.Encode(&r.Cases[i]); err != nil {
			return nil, err
		}
		if i+1 < len(r.Cases) {
			b.Truncate(b.Len() - len("\n"))
			b.WriteString(",\n")
		}
	}
	b.WriteString("]}\n")
	return b.Bytes(), nil
}

// HTML returns a page that holds the report as data, and draws it as text. Its
// policy allows no request, and no script or style but its own.
func (r *Report) HTML() ([]byte, error) {
	// A browser hashes what it has parsed, which has no CR, however git checked these out.
	lf := strings.NewReplacer("\r\n", "\n")
	css, js := lf.Replace(pageCSS), lf.Replace(pageJS)
	page := strings.NewReplacer("{{css}}", css, "{{js}}", js, "{{css-hash}}", hash(css), "{{js-hash}}", hash(js)).Replace(lf.Replace(pageHTML))
	before, after, _ := strings.Cut(page, "{{data}}")
	b := bytes.NewBufferString(before)
	if err := json.NewEncoder(b).Encode(r.pack()); err != nil { // it escapes <, so no text can end the element
		return nil, err
	}
	b.WriteString(after)
	return b.Bytes(), nil
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// A packed is a Report that has each Reading once.
type packed struct {
	Summary
	Readings []*Reading   `json:"readings"`
	Cases    []packedCase `json:"cases"`
}

type packedCase struct {
	Heading
	Steps []packedStep `json:"steps"`
}

type packedStep struct {
	Place
	Reading int `json:"reading"`
}

func (r *Report) pack() packed {
	p, numbers := packed{r.Summary, []*Reading{}, make([]packedCase, len(r.Cases))}, map[*Reading]int{}
	for i, c := range r.Cases {
		p.Cases[i] = packedCase{c.Heading, make([]packedStep, len(c.Steps))}
		for j, s := range c.Steps {
			n, known := numbers[s.Reading]
			if !known {
				n = len(p.Readings)
				numbers[s.Reading], p.Readings = n, append(p.Readings, s.Reading)
			}
			p.Cases[i].Steps[j] = packedStep{s.Place, n}
		}
	}
	return p
}
