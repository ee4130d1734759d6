package term

import "slices"

// A scroll moves the rows from top to bottom up, or down if by is negative.
type scroll struct{ top, bottom, by int }

// scrollCost is about how many cells could be sent for the bytes of a scroll.
const scrollCost = 20

// findScroll returns the scroll that spares the most cells from being sent
// again, or the zero scroll. It compares rows by their hashes: a collision
// costs only bytes, since the rows are compared in full afterwards.
func findScroll(f *frame) (best scroll) {
	height := len(f.rows)
	now, was, lengths := make([]uint64, height), make([]uint64, height), make([]int, height)
	for y := range height {
		text := f.rows[y].trimmed()
		now[y], lengths[y] = text.hash(), len(text)
		if was[y] = now[y]; f.touched[y] {
			was[y] = f.shown[y].trimmed().hash()
		}
	}
	most := scrollCost
	for by := 1 - height; by < height; by++ {
		first, spared := max(-by, 0), 0 // of the run of rows that have moved by so much
		for y := first; y < min(height, height-by); y++ {
			if now[y] != was[y+by] {
				first, spared = y+1, 0
				continue
			}
			if now[y] != was[y] {
				spared += lengths[y]
			}
			if spared > most {
				best, most = scroll{first + min(by, 0), y + max(by, 0), by}, spared
			}
		}
	}
	return best
}

// apply does to rows what the terminal does.
func (s scroll) apply(rows []row) {
	region := rows[s.top : s.bottom+1]
	cut, gone := s.by, region[:max(s.by, 0)]
	if s.by < 0 {
		cut = len(region) + s.by
		gone = region[cut:]
	}
	for _, r := range gone {
		r.erase()
	}
	copy(region, slices.Concat(region[cut:], region[:cut]))
}

// hash is FNV-1a, a cell at a time.
func (r row) hash() uint64 {
	const offset, prime = 14695981039346656037, 1099511628211
	h := uint64(offset)
	for _, c := range r {
		h = (h ^ (uint64(c.r) | uint64(c.style)<<24)) * prime
	}
	return h
}
