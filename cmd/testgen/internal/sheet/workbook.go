package sheet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// A workbook is an .xlsx or .xlsm file while it is read.
type workbook struct {
	parts    map[string]*zip.File // by name in lower case
	shared   []string
	interned map[string]string // tidy texts by their XML
	cells    int               // counted against maxCells
}

// A link is a relationship from one part to another.
type link struct{ kind, target string }

// readWorkbook returns the worksheets in the order of their tabs.
func readWorkbook(ctx context.Context, data []byte) ([]*grid, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	w := &workbook{parts: map[string]*zip.File{}, interned: map[string]string{}}
	room := uint64(maxUnpackedSize)
	for _, f := range archive.File {
		if f.UncompressedSize64 > room { // archive/zip holds a part to the size that it states
			return nil, errUnpacked
		}
		room -= f.UncompressedSize64
		w.parts[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	if w.parts["xl/workbook.xml"] == nil {
		return nil, errors.New("this archive is no .xlsx workbook; open it in Excel and save it as .xlsx")
	}
	grids, err := w.read(ctx)
	switch {
	case err == nil:
		computeFormulas(grids)
		return grids, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case slices.ContainsFunc([]error{errRows, errColumns, errCells, errCellSize}, func(e error) bool { return errors.Is(err, e) }):
		return nil, err
	}
	return nil, damaged(err)
}

func damaged(err error) error {
	return fmt.Errorf("the workbook is damaged (%w); open it in Excel and save it again", err)
}

func (w *workbook) read(ctx context.Context) ([]*grid, error) {
	links := map[string]link{}
	err := w.scan(ctx, "xl/_rels/workbook.xml.rels", func(x *xmlScanner) error {
		if x.opens && string(x.name) == "Relationship" {
			target, absolute := strings.CutPrefix(unescape(x.attr("Target")), "/")
			if !absolute {
				target = path.Join("xl", target)
			}
			links[string(x.attr("Id"))] = link{path.Base(string(x.attr("Type"))), target}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, l := range links {
		if l.kind == "sharedStrings" && w.parts[strings.ToLower(l.target)] != nil {
			if err := w.readShared(ctx, l.target); err != nil {
				return nil, err
			}
		}
	}
	var grids []*grid
	err = w.scan(ctx, "xl/workbook.xml", func(x *xmlScanner) error {
		if !x.opens || string(x.name) != "sheet" {
			return nil
		}
		state := string(x.attr("state"))
		g := &grid{name: unescape(x.attr("name")), hidden: state != "" && state != "visible"}
		l, ok := links[string(x.attr("id"))]
		if ok && l.kind != "worksheet" { // a chart, or macros
			return nil
		}
		grids = append(grids, g)
		if err := w.readWorksheet(ctx, l.target, g); err != nil {
			return fmt.Errorf("sheet %q: %w", g.name, err)
		}
		return nil
	})
	return grids, err
}

func (w *workbook) readShared(ctx context.Context, part string) error {
	var raw []byte
	return w.scan(ctx, part, func(x *xmlScanner) error {
		if !x.opens || string(x.name) != "si" {
			return nil
		}
		raw = x.richText(raw[:0])
		text := tidy(unescape(raw))
		switch {
		case len(text) > maxCellSize:
			return errCellSize
		case len(w.shared) == maxCells:
			return errCells
		}
		w.shared = append(w.shared, text)
		return nil
	})
}

// scan visits the tags of a part, and uses the part up: none is unpacked twice.
func (w *workbook) scan(ctx context.Context, part string, visit func(*xmlScanner) error) error {
	f := w.parts[strings.ToLower(part)]
	if f == nil {
		return fmt.Errorf("the part %q is missing", part)
	}
	delete(w.parts, strings.ToLower(part))
	r, err := f.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	x := newXMLScanner(contextReader{ctx, r})
	for x.next() {
		if err := visit(x); err != nil {
			return err
		}
	}
	return x.err()
}

// intern returns the tidy text of raw. Only the first texts are remembered, since those that repeat come early.
func (w *workbook) intern(raw []byte) string {
	text, ok := w.interned[string(raw)]
	if !ok {
		if text = tidy(unescape(raw)); len(w.interned) < 1<<15 {
			w.interned[string(raw)] = text
		}
	}
	return text
}

type contextReader struct {
	ctx context.Context
	r   io.Reader
}

func (c contextReader) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}
