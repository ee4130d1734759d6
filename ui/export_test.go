package ui

// Hints returns what the hint line may say.
func Hints() (hints []string) {
	for _, b := range bindings {
		if b.hint != "" {
			hints = append(hints, b.hint)
		}
	}
	return hints
}

// KeyTable returns keys and what they do: all of them, or those of bare chat.
func KeyTable(all bool) (rows [][2]string) {
	for _, b := range helpBindings() {
		if all || b.when == nil {
			rows = append(rows, [2]string{b.names, b.help})
		}
	}
	return rows
}
