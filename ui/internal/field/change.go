package field

import "strings"

// changedLines returns how many bytes of whole lines are the same at the start
// of two contents, and at their end. The head has the break that ends it, and
// the tail the one before it, so at least one line of each lies between.
func changedLines(was, now string) (head, tail int) {
	for {
		size := strings.IndexByte(now[head:], '\n') + 1
		if size == 0 || !strings.HasPrefix(was[head:], now[head:head+size]) {
			break
		}
		head += size
	}
	was, now = was[head:], now[head:]
	for {
		rest := now[:len(now)-tail]
		at := strings.LastIndexByte(rest, '\n')
		if at < 0 || !strings.HasSuffix(was[:len(was)-tail], rest[at:]) {
			return head, tail
		}
		tail = len(now) - at
	}
}
