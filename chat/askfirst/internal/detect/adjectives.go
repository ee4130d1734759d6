package detect

import "unicode/utf8"

// guessAdjectives classes words that are not listed by where they stand. Adjectives
// are as endless as feature names, but a name cannot follow "more" or "太".
func (c clause) guessAdjectives() {
	for start := 0; start < len(c); start++ {
		end := start
		for end < len(c) && c[end].is(unknown|describing) && c[end].text != "" { // a quotation has no text
			end++
		}
		if end == start {
			continue
		}
		if part := c.classOfRun(start, end); part != unknown {
			for i := start; i < end; i++ {
				c[i].class = c[i].class&^unknown | part
			}
		}
		start = end
	}
}

// classOfRun classes the run of unknown words c[start:end].
func (c clause) classOfRun(start, end int) class {
	const longestAdjective, longestSimile = 4, 6 // in characters
	previous, length := c.at(start-1), end-start
	switch LanguageOf(c[start].text) {
	case English:
		if previous.is(degree) && length == 1 && c[:start].has(causing) {
			return manner
		}
	case Chinese:
		// An adjective may hold characters that are words elsewhere: 更有亲和力.
		for i := start - 1; i > start-longestAdjective && previous.mayBeInAdjective(); i-- {
			previous = c.at(i - 1)
		}
		switch {
		case c.at(end).is(linking) && c.at(end+1).is(degree|quality) && previous.is(generic) && length < longestAdjective:
			return do // "系统运转得更顺"
		case previous.is(excess) && length <= longestAdjective:
			return flaw
		case previous.is(degree) && length <= longestAdjective,
			c[:start].has(resulting) && length <= longestSimile && !c[start:].has(verbs),
			c.at(end).is(slightly) && length < longestAdjective:
			return manner
		}
	case Korean: // its endings tell, and the scanner has read them
	}
	return unknown
}

// mayBeInAdjective reports a listed Chinese character that may be part of a longer word.
func (t token) mayBeInAdjective() bool {
	return utf8.RuneCountInString(t.text) == 1 && t.is(filler|request|manner) && !t.is(degree|excess|attributes)
}
