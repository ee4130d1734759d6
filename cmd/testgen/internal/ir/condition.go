package ir

// Opposite returns the comparison that holds exactly when o does not, or "" if there is none.
func (o Operator) Opposite() Operator {
	for _, pair := range [][2]Operator{{Equal, NotEqual}, {Less, GreaterEqual}, {Greater, LessEqual}} {
		switch o {
		case pair[0]:
			return pair[1]
		case pair[1]:
			return pair[0]
		}
	}
	return ""
}

// Opposite returns the condition that holds exactly when c does not.
func (c Condition) Opposite() Condition {
	outside := func(below, above Operator) Condition {
		return Condition{Operator: Or, Operands: []Condition{
			{Operator: below, Signal: c.Signal, Target: c.Min, Base: c.Base}, {Operator: above, Signal: c.Signal, Target: c.Max, Base: c.Base},
		}}
	}
	switch c.Operator {
	case Between:
		return outside(Less, Greater)
	case Inside:
		return outside(LessEqual, GreaterEqual)
	case And, Or:
		joined := Condition{Operator: And}
		if c.Operator == And {
			joined.Operator = Or
		}
		for _, operand := range c.Operands {
			joined.Operands = append(joined.Operands, operand.Opposite())
		}
		return joined
	}
	c.Operator = c.Operator.Opposite()
	return c
}

// Joins reports whether c is an and or an or.
func (c *Condition) Joins() bool { return c.Operator == And || c.Operator == Or }

// Comparisons visits the conditions in c that compare a signal. c may be nil.
func (c *Condition) Comparisons(visit func(*Condition)) {
	switch {
	case c == nil:
	case c.Joins():
		for i := range c.Operands {
			c.Operands[i].Comparisons(visit)
		}
	default:
		visit(c)
	}
}
