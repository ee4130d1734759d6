package script

// NumberSize returns the length of the number that starts code, or 0 if Python
// and C would not both read it as a decimal or hexadecimal literal.
func NumberSize(code []byte) int {
	at := 0
	accept := func(a, b byte) bool {
		if at < len(code) && (code[at] == a || code[at] == b) {
			at++
			return true
		}
		return false
	}
	digits := func(hex bool) bool {
		start := at
		for at < len(code) && (code[at] >= '0' && code[at] <= '9' || hex && code[at]|0x20 >= 'a' && code[at]|0x20 <= 'f') {
			at++
		}
		return at > start
	}
	zero := accept('0', '0') // no digit may follow, since C would read octal
	var ok bool
	if zero && accept('x', 'X') {
		ok = digits(true)
	} else {
		ok = (zero || digits(false)) && (!accept('.', '.') || digits(false))
		if ok && accept('e', 'E') {
			accept('+', '-')
			ok = digits(false)
		}
	}
	if !ok || at < len(code) && (code[at] == '.' || IsWord(rune(code[at]))) {
		return 0
	}
	return at
}
