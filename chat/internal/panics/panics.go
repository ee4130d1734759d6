// Package panics keeps a panic in one conversation's goroutine from ending the
// process, which may serve other users.
package panics

import "fmt"

// Recover gives a panic to report, as an error. It must be deferred.
func Recover(report func(error)) {
	if p := recover(); p != nil {
		report(fmt.Errorf("internal error: %v", p))
	}
}
