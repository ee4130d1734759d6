package ui

// KeyTable returns keys and what they do: all of them, or those of bare chat.
func KeyTable(all bool) (rows [][2]string) {
	for _, b := range described() {
		if all || b.when == nil {
			rows = append(rows, [2]string{b.names, b.help})
		}
	}
	return rows
}
