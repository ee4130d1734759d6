package atomicfile

// tryLock always fails, since a file that is held open cannot be renamed here.
func tryLock(string) (unlock func(), ok bool) { return nil, false }
