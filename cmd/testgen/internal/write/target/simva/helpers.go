package simva

// A helper is a function that a script defines if its cases call it. Those that
// wait are tracks: generators that yield the seconds to wait, which together runs.
// So they keep time by simva.wait alone, and several can run at once.
type helper struct {
	name, code string
	needs      *helper
}

// builtins are Python's names that a script uses.
const builtins = "divmod getattr int min next round"

var (
	together = &helper{name: "together", code: `# Runs tracks from one instant. A track yields the seconds that it waits.
def together(*tracks):
    now = 0
    due = [0 for _ in tracks]
    never = 1e300
    while min(due) < never:
        i = due.index(min(due))
        if due[i] > now:
            simva.wait(round(due[i] - now, 9))
            now = due[i]
        due[i] = round(now + next(tracks[i], never), 9)`}

	polls = &helper{name: "polls", code: `# Splits a time into short waits.
def polls(seconds, each=0.01):
    whole, rest = divmod(round(seconds / each, 6), 1)
    return [each] * int(whole) + ([rest * each] if rest else [])`}

	until = &helper{name: "until", needs: polls, code: `# Waits for a condition, and returns whether it came in time.
def until(holds, seconds):
    for pause in polls(seconds):
        if holds():
            return True
        yield pause
    return holds()`}

	expectCount = &helper{name: "expect_count", needs: polls, code: `# Fails unless a condition holds exactly so many separate times.
def expect_count(holds, times, seconds):
    was = holds()
    count = int(was)
    for pause in polls(seconds):
        yield pause
        now = holds()
        count += now and not was
        was = now
    if count != times:
        raise AssertionError("it happened %d times in %g s, not %d" % (count, seconds, times))`}

	expectPulses = &helper{name: "expect_pulses", needs: polls, code: `# Is simva.onoff_pulsing as a track. The first and last phases may be cut short.
def expect_pulses(key, on, off, on_sec, off_sec, total_sec, tolerance):
    level, length, whole = simva.get_signal(key), 0, False
    for pause in polls(total_sec, 0.01 if tolerance >= 0.05 else 0.001):
        yield pause
        length += pause
        value = simva.get_signal(key)
        excess = round(length - (on_sec if level == on else off_sec), 6)
        too_short = whole and value != level and excess < -tolerance
        if excess > tolerance or too_short or level not in (on, off):
            raise AssertionError("the signal stood at %g for %g s" % (level, length))
        if value != level:
            level, length, whole = value, 0, True
    if not whole or level not in (on, off):
        raise AssertionError("the signal stayed at %g" % level)`}

	helpers = []*helper{together, polls, until, expectCount, expectPulses}
)

// use returns the name of h, which the script then defines.
func (w *writer) use(h *helper) string {
	if w.helpers[h] = true; h.needs != nil {
		w.use(h.needs)
	}
	return h.name
}
