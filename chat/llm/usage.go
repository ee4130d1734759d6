package llm

import "cmp"

// usage is a server's count of the tokens in one request and its reply. Some
// servers write a count with a decimal point.
type usage struct{ prompt, reply float64 }

// update keeps what is known where an event has no count.
func (u *usage) update(prompt, reply float64) {
	u.prompt, u.reply = cmp.Or(prompt, u.prompt), cmp.Or(reply, u.reply)
}

// total is 0 if the server has not counted the prompt.
func (u usage) total() int {
	if u.prompt <= 0 {
		return 0
	}
	return int(u.prompt + u.reply)
}

// A usageOutput is an Output that wants the usage.
type usageOutput interface{ used(usage) }
