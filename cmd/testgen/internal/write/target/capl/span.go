package capl

import (
	"math"
	"strconv"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/write/target/script"
)

const (
	// unbounded stands for the open end of a range.
	unbounded = 1e300
	// noise is more than scaling adds to a value, and less than most signals resolve.
	noise = 1e-6
)

// A span restates a comparison as lying in a range, bounds included, or else outside
// it. No bound is a value that the signal can have, so it does not matter that raw
// 12 × 0.1 is not 1.2.
type span struct {
	low, high float64
	outside   bool
}

func (a *adapter) span(c *ir.Condition) span {
	r := ruler{relative: c.Base != nil}
	if s := a.signals.Of(c.Signal); s != nil && s.Coding != nil && !s.Coding.Float && s.Coding.Factor != 0 {
		r.coding = s.Coding
	}
	const up, down = 1, -1
	switch c.Operator {
	case ir.Between:
		return span{low: r.including(*c.Min, down), high: r.including(*c.Max, up)}
	case ir.Inside:
		return span{low: r.excluding(*c.Min, down), high: r.excluding(*c.Max, up)}
	case ir.Less:
		return span{low: -unbounded, high: r.excluding(*c.Target, up)}
	case ir.LessEqual:
		return span{low: -unbounded, high: r.including(*c.Target, up)}
	case ir.Greater:
		return span{low: r.excluding(*c.Target, down), high: unbounded}
	case ir.GreaterEqual:
		return span{low: r.including(*c.Target, down), high: unbounded}
	}
	return span{r.including(*c.Target, down), r.including(*c.Target, up), c.Operator == ir.NotEqual}
}

func (s span) holds(v float64) bool { return (s.low <= v && v <= s.high) != s.outside }

// ends returns the code of the bounds, which are added to base unless that is "".
func (s span) ends(base string) (low, high string) {
	end := func(v float64) string {
		switch {
		case v == unbounded:
			return "1e300"
		case v == -unbounded:
			return "-1e300"
		case base != "":
			return script.Offset(base, v)
		}
		return number(v, "")
	}
	return end(s.low), end(s.high)
}

// A ruler places bounds between a signal's values. A direction is 1 for an upper
// bound, and -1 for a lower one.
type ruler struct {
	coding   *catalog.Coding // or nil, if the resolution is not known
	relative bool            // the numbers are differences, and so are off the signal's grid
}

// including returns a bound that has v just inside it.
func (r ruler) including(v, direction float64) float64 {
	if r.coding == nil || r.relative {
		return nudge(v, direction*r.noise())
	}
	return r.beyond(math.Floor(r.steps(v, direction)+noise), direction)
}

// excluding returns a bound that has v just outside it.
func (r ruler) excluding(v, direction float64) float64 {
	if r.coding == nil || r.relative {
		return nudge(v, -direction*r.noise())
	}
	return r.beyond(math.Ceil(r.steps(v, direction)-noise)-1, direction)
}

func (r ruler) step() float64 { return math.Abs(r.coding.Factor) }

func (r ruler) noise() float64 {
	if r.coding == nil {
		return noise
	}
	return min(noise, r.step()/10)
}

func (r ruler) steps(v, direction float64) float64 {
	return direction * (v - r.coding.Offset) / r.step()
}

// beyond returns a bound that is a tenth of a step beyond a whole number of them.
func (r ruler) beyond(steps, direction float64) float64 {
	return nudge(r.coding.Offset+direction*steps*r.step(), direction*r.step()/10)
}

// nudge returns v + by in few digits, and never v itself.
func nudge(v, by float64) float64 {
	decimals := max(0, 3-int(math.Floor(math.Log10(math.Abs(by)))))
	sum, _ := strconv.ParseFloat(strconv.FormatFloat(v+by, 'f', decimals, 64), 64)
	if sum == v {
		return math.Nextafter(v, math.Copysign(unbounded, by))
	}
	return sum
}
