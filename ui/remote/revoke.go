package remote

import (
	"context"
	"time"

	"daehwa/chat/hub"
)

const (
	keyCheckPeriod = 500 * time.Millisecond
	// missesToEnd checks in a row must miss a key, since a file is empty for a
	// moment while it is written anew.
	missesToEnd = 3
)

// endRemovedUsers ends the conversation of each user whose key has left the file,
// connected or not, until ctx ends.
func (s *server) endRemovedUsers(ctx context.Context) {
	ticker := time.NewTicker(s.keyCheck)
	defer ticker.Stop()
	var misses map[hub.User]int
	for {
		select {
		case <-ticker.C:
			misses = s.checkKeys(misses)
		case <-ctx.Done():
			return
		}
	}
}

// checkKeys takes and returns how many checks in a row have missed each user.
func (s *server) checkKeys(before map[hub.User]int) (misses map[hub.User]int) {
	misses = map[hub.User]int{}
	listed, _ := s.keys.current()
	for _, user := range s.hub.Users() {
		if listed[user] {
			continue
		}
		if misses[user] = before[user] + 1; misses[user] >= missesToEnd {
			s.hub.End(user, errRevoked)
		}
	}
	return misses
}
