// Package panics keeps a panic in one conversation's goroutine from ending the
// process, which may serve other users.
package panics

import "fmt"

// Recover, when deferred, gives a panic to report as an error.
func Recover(report func(error)) {
	if p := recover(); p != nil {
		report(fmt.Errorf("internal error: %v", p))
	}
}
