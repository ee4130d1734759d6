package sheet

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
)

// An annotation tells of something beside the tables that is not read, and may say more of the cases.
type annotation struct {
	at   point
	text string
	lost bool // it may be cases
}

// newAside stands for a row that is in no case, and may have been meant for some.
func newAside(sheet, text string, row int) *grid {
	text = fmt.Sprintf("%.40q was not read, since it is in no case and has no steps; move into each case what it needs", text)
	return &grid{name: sheet, annotations: []annotation{{at: point{row: row}, text: text}}}
}

// readAnnotations finds the comments and the text boxes of a worksheet.
func (s *worksheet) readAnnotations(ctx context.Context, part string) error {
	if dir, name := path.Split(part); !s.has(dir + "_rels/" + name + ".rels") {
		return nil
	}
	links, err := s.links(ctx, part)
	for _, id := range slices.Sorted(maps.Keys(links)) {
		switch l := links[id]; {
		case err != nil, !s.has(l.target):
		case l.kind == "comments":
			err = s.findComments(ctx, l.target)
		case l.kind == "drawing":
			err = s.findTextBoxes(ctx, l.target)
		}
	}
	return err
}

func (s *worksheet) findComments(ctx context.Context, part string) error {
	var cells []point
	err := s.scan(ctx, part, func(x *xmlScanner) error {
		if p, ok := parsePoint(x.attr("ref")); ok && string(x.name) == "comment" {
			cells = append(cells, p)
		}
		return nil
	})
	if len(cells) > 0 {
		s.annotations = append(s.annotations, annotation{at: cells[0], text: "comments were not read: " + s.placeList(cells, point.String)})
	}
	return err
}

func (s *worksheet) findTextBoxes(ctx context.Context, part string) error {
	found := false
	err := s.scan(ctx, part, func(x *xmlScanner) error {
		found = found || string(x.name) == "t" && !x.opens && len(x.before) > 0
		return nil
	})
	if found {
		s.annotations = append(s.annotations, annotation{text: "the text in boxes and shapes was not read"})
	}
	return err
}

// noteRule takes a conditional format, whose condition is not computed.
func (s *worksheet) noteRule(x *xmlScanner) {
	note := annotation{text: "a conditional format strikes cells through, and is not read; switch their cases off in a column such as Enable"}
	if x.attr("dxfId") != nil && s.strikingRules[x.number("dxfId")] && !slices.Contains(s.annotations, note) {
		s.annotations = append(s.annotations, note)
	}
}
