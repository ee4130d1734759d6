package ui

import "cmp"

// Locale returns the locale for messages, given a way to read a user's environment.
func Locale(getenv func(name string) string) string {
	return cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
}

// say returns one of the screen's own phrases in the user's language.
func (a *app) say(phrase string, args ...any) string { return a.language.Say(phrase, args...) }
