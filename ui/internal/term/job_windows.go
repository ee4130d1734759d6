package term

// followJobControl does nothing: Windows stops no jobs.
func (t *terminal) followJobControl() {}
