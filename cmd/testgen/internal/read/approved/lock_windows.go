package approved

// lock does nothing: a folder cannot be locked here, so of two saves in the same
// instant the later wins.
func lock(string) (unlock func(), err error) { return func() {}, nil }
