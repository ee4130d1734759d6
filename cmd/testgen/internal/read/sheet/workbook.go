package sheet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"slices"
	"strings"
)

// A workbook is an .xlsx or .xlsm file while it is read.
type workbook struct {
	parts      map[string]*zip.File // by name in lower case
	shared     []string
	sharedRuns map[int][]run // of the shared texts that have fonts of their own
	styles     []style       // nil if none changes a meaning
	// strikingRules are the conditional formats that strike through, by their index.
	strikingRules map[int]bool
	interned      map[string]string // tidy texts by their XML
	cells         int               // counted against maxCells
	date1904      bool              // dates count from that year
	computed      bool              // a spreadsheet saved it, so a formula's 0 is its value
}

// A link is a relationship from one part to another.
type link struct{ kind, target string }

// readWorkbook returns the worksheets in the order of their tabs.
func readWorkbook(ctx context.Context, data []byte) ([]*grid, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	w := &workbook{parts: map[string]*zip.File{}, interned: map[string]string{}, sharedRuns: map[int][]run{}, strikingRules: map[int]bool{}}
	room := uint64(maxUnpackedSize)
	for _, f := range archive.File {
		if f.UncompressedSize64 > room { // archive/zip holds a part to the size that it states
			return nil, errUnpacked
		}
		room -= f.UncompressedSize64
		w.parts[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	sheets, err := w.read(ctx)
	switch {
	case err == nil:
		grids := make([]*grid, len(sheets))
		for i, s := range sheets {
			grids[i] = s.grid
		}
		return grids, w.computeFormulas(ctx, data, sheets)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case slices.ContainsFunc([]error{errNoWorkbook, errRows, errColumns, errCells, errCellSize}, func(e error) bool { return errors.Is(err, e) }):
		return nil, err
	}
	return nil, damaged(err)
}

func damaged(err error) error {
	return fmt.Errorf("the workbook is damaged (%w); open it in Excel and save it again", err)
}

var errNoWorkbook = errors.New("this archive is no .xlsx workbook; open it in Excel and save it as .xlsx")

func (w *workbook) has(part string) bool { return w.parts[strings.ToLower(part)] != nil }

// links returns the relationships of a part by their IDs. Those of "" are the package's.
func (w *workbook) links(ctx context.Context, part string) (map[string]link, error) {
	dir, name := path.Split(part)
	links := map[string]link{}
	err := w.scan(ctx, dir+"_rels/"+name+".rels", func(x *xmlScanner) error {
		if x.opens && string(x.name) == "Relationship" {
			target, absolute := strings.CutPrefix(strings.ReplaceAll(unescape(x.attr("Target")), `\`, "/"), "/")
			if !absolute {
				target = path.Join(dir, target)
			}
			if decoded, err := url.PathUnescape(target); err == nil && !w.has(target) {
				target = decoded
			}
			links[string(x.attr("Id"))] = link{path.Base(string(x.attr("Type"))), target}
		}
		return nil
	})
	return links, err
}

// mainPart returns the part that lists the worksheets.
func (w *workbook) mainPart(ctx context.Context) (string, error) {
	part := "xl/workbook.xml"
	if w.has("_rels/.rels") {
		links, err := w.links(ctx, "")
		if err != nil {
			return "", err
		}
		for _, l := range links {
			if l.kind == "officeDocument" {
				part = l.target
			}
		}
	}
	if !w.has(part) || strings.HasSuffix(part, ".bin") {
		return "", errNoWorkbook
	}
	return part, nil
}

func (w *workbook) read(ctx context.Context) ([]*worksheet, error) {
	part, err := w.mainPart(ctx)
	if err != nil {
		return nil, err
	}
	tabs, err := w.readTabs(ctx, part)
	if err != nil {
		return nil, err
	}
	links, err := w.links(ctx, part)
	if err != nil {
		return nil, err
	}
	for _, l := range links {
		switch {
		case !w.has(l.target):
		case l.kind == "sharedStrings":
			err = w.readShared(ctx, l.target)
		case l.kind == "styles":
			w.styles, err = w.readStyles(ctx, l.target)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.target, err)
		}
	}
	if !slices.ContainsFunc(w.styles, func(s style) bool { return s != style{} }) {
		w.styles = nil
	}
	var sheets []*worksheet
	for _, t := range tabs {
		l, ok := links[t.link]
		if ok && l.kind != "worksheet" { // a chart, or macros
			continue
		}
		s, err := w.readWorksheet(ctx, l.target, t.grid)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", t.name, err)
		}
		sheets = append(sheets, s)
	}
	return sheets, nil
}

// A tab is a worksheet that is still empty, and the ID of the link to its content.
type tab struct {
	*grid
	link string
}

func (w *workbook) readTabs(ctx context.Context, part string) (tabs []tab, err error) {
	err = w.scan(ctx, part, func(x *xmlScanner) error {
		if !x.opens {
			return nil
		}
		switch string(x.name) {
		case "workbookPr":
			w.date1904 = w.date1904 || x.flag("date1904")
		case "calcPr":
			w.computed = !x.flag("fullCalcOnLoad")
		case "sheet":
			state := string(x.attr("state"))
			g := &grid{name: unescape(x.attr("name")), hidden: state != "" && state != "visible"}
			tabs = append(tabs, tab{g, string(x.attr("id"))})
		}
		return nil
	})
	if err == nil && len(tabs) == 0 { // such as a Word document
		err = errNoWorkbook
	}
	return tabs, err
}

func (w *workbook) readShared(ctx context.Context, part string) error {
	var raw []byte
	return w.scan(ctx, part, func(x *xmlScanner) error {
		if !x.opens || string(x.name) != "si" {
			return nil
		}
		var runs []run
		if raw, runs = x.stringItem(raw[:0]); runs != nil {
			w.sharedRuns[len(w.shared)] = runs
		}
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
