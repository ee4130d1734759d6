package sheet

// isStruck reports whether a case is struck through: its ID wherever it stands, or else all that it does.
func (b *builder) isStruck(lines []line) bool {
	if len(b.marks) == 0 {
		return false
	}
	content := []int{b.steps, b.expected}
	for _, v := range b.values {
		content = append(content, v.index)
	}
	return b.allStruck(lines, b.id) || b.allStruck(lines, content...)
}

// allStruck reports whether some columns have text in the lines, and all of it is struck through.
func (b *builder) allStruck(lines []line, columns ...int) (struck bool) {
	for _, n := range lines {
		for _, col := range columns {
			if p := b.extent(point{n.row, col}).first; !isNothing(b.text(p)) {
				if struck = b.marks[p].struck; !struck {
					return false
				}
			}
		}
	}
	return struck
}
