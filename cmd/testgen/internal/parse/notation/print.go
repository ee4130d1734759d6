package notation

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/unit"
)

var joints = []Joint{Then, Arrow, Or, And}

// bracketed writes n as a part of something that binds as tightly as joint.
func bracketed(n Node, joint Joint) string {
	bare := true
	switch n := n.(type) {
	case *List:
		bare = slices.Index(joints, n.Joint) > slices.Index(joints, joint)
	case *If, *Repeat:
		bare = joint == Then
	case *Qualified:
		bare = !n.Leads || joint != And
	}
	if bare {
		return n.String()
	}
	return "(" + n.String() + ")"
}

func (l *List) String() string {
	parts := make([]string, len(l.Parts))
	for i, part := range l.Parts {
		parts[i] = bracketed(part, l.Joint)
		if call, ok := part.(*Call); ok && l.Joint == Arrow && call.Args == nil {
			parts[i] = call.Name + "()"
		}
	}
	if l.Joint == Then {
		return strings.Join(parts, "; ")
	}
	return strings.Join(parts, " "+string(l.Joint)+" ")
}

func (b *If) String() string {
	text := "if " + bracketed(b.Test, Arrow) + " then " + bracketed(b.Then, Arrow)
	if b.Else != nil {
		text += " else " + bracketed(b.Else, Then)
	}
	return text
}

func (r *Repeat) String() string {
	if r.Cycle {
		return fmt.Sprintf("cycle %s times (%s)", r.Times, r.Body)
	}
	return fmt.Sprintf("repeat %s times (%s)", r.Times, r.Body)
}

func (q *Qualified) String() string {
	qualifiers := join(q.Qualifiers, " ")
	if q.Leads {
		return qualifiers + ": " + bracketed(q.Node, Or)
	}
	if inner, ok := q.Node.(*Qualified); ok && !inner.Leads {
		return "(" + inner.String() + ") " + qualifiers
	}
	return bracketed(q.Node, And) + " " + qualifiers
}

func (q Qualifier) String() string {
	text := string(q.Keyword)
	switch q.Keyword {
	case Within, For, Over, Until, Apart, After:
		if text += " " + q.Time.String(); q.Tolerance != nil {
			text += " ±" + q.Tolerance.String()
		}
	case Of:
		text += " " + subjects(q.Subjects)
	case Remark:
		text += " " + strconv.Quote(q.Text)
	}
	return text
}

func (c *Call) String() string { return c.Name + "(" + join(c.Args, ", ") + ")" }

func (a Arg) String() string {
	if a.Name != "" {
		return a.Name + "=" + a.Text
	}
	return a.Text
}

func subjects(names []Name) string {
	if len(names) == 1 {
		return names[0].String()
	}
	return "(" + join(names, ", ") + ")"
}

func (r *Relation) String() string {
	var operand string
	switch r.Form {
	case One, Chain:
		operand = join(r.Values, " -> ")
	case Range:
		operand = join(r.Values, " ~ ")
	case Tolerance:
		operand = join(r.Values, " ±")
	case Each:
		operand = "each(" + join(r.Values, ", ") + ")"
	}
	return subjects(r.Subjects) + " " + string(r.Sign) + " " + operand
}

func (n Number) String() string {
	digits := Format(n.Value)
	if n.Hex {
		digits = strings.Replace(fmt.Sprintf("%#X", int64(n.Value)), "X", "x", 1)
	}
	switch {
	case n.Unit == "":
		return digits
	case unit.Prefix(n.Unit) < len(n.Unit):
		return digits + strconv.Quote(n.Unit)
	case n.Hex: // 0x1A is not 1 A
		return digits + " " + n.Unit
	}
	return digits + n.Unit
}

func (n Name) String() string {
	if n.Quoted || n.Text == "" || NameLength(n.Text) < len(n.Text) {
		return strconv.Quote(n.Text)
	}
	return n.Text
}

func (l Labelled) String() string { return fmt.Sprintf("%s(%s)", l.Label, l.Number) }

func (a Alias) String() string { return fmt.Sprintf("%s(%s)", a.Label, a.Other) }

func (o Offset) String() string {
	by, sign := o.By, " + "
	if math.Signbit(by.Value) {
		by.Value, sign = -by.Value, " - "
	}
	return o.Base.String() + sign + by.String()
}

func join[T fmt.Stringer](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, separator)
}
