package ui

// KeyTable returns each binding's keys and what they do, as F1 lists them.
func KeyTable() (rows [][2]string) {
	for _, b := range searchLast(bindings) {
		rows = append(rows, [2]string{b.names, b.help})
	}
	return rows
}
