package capl

// A helper is a function that a module defines if its cases call it.
type helper struct {
	name  string // which gives way to a user's
	needs []*helper
	code  string
}

var (
	expectThat = &helper{name: "expectThat", code: `// Records the verdict of a check, and returns it.
long expectThat(long met, char id[], char text[])
{
  if (met)
    testStepPass(id, "%s", text);
  else
    testStepFail(id, "%s", text);
  return met;
}`}

	isHeard = &helper{name: "isHeard", code: `// Returns 1 if a signal has been on the bus. Until then it has only its start value.
long isHeard(signal * source)
{
  return checkSignalInRange(source, -1e300, 1e300) == 1;
}`}

	showSignal = &helper{name: "showSignal", needs: []*helper{isHeard}, code: `// Reports the value that failed a check.
void showSignal(signal * source, char id[], char label[])
{
  if (isHeard(source))
    testStepFail(id, "%s is %.10g", label, getSignal(source));
  else
    testStepFail(id, "%s was never on the bus", label);
}`}

	onceHeard = &helper{name: "onceHeard", needs: []*helper{isHeard}, code: `// Waits for a signal's first frame, and returns what is left of a time.
dword onceHeard(signal * source, dword totalMs)
{
  dword left;

  for (left = totalMs; left > 1 && !isHeard(source); left = left - 1)
    testWaitForTimeout(1);
  return left;
}`}

	remember = &helper{name: "remember", needs: []*helper{isHeard, showSignal}, code: `// Returns a signal's value, and fails the case if it has none.
double remember(signal * source, char id[], char label[])
{
  if (!isHeard(source))
    showSignal(source, id, label);
  return getSignal(source);
}`}

	expectThroughout = &helper{name: "expectThroughout", needs: []*helper{isHeard}, code: `// Fails the case unless a condition holds now, and check reports nothing for a time.
// It reports the least and the greatest value in that time.
void expectThroughout(long holds, dword check, signal * source, dword totalMs, char id[], char text[])
{
  dword now;
  double least;
  double most;

  if (check == 0)
  {
    testStepFail(id, "The check could not be started: %s", text);
    return;
  }
  least = getSignal(source);
  most = least;
  if (!isHeard(source))
    testStepFail(id, "%s: the signal was never on the bus", text);
  else if (!holds)
    testStepFail(id, "%s: the signal is %.10g", text, least);
  testAddCondition(check);
  for (now = 0; now < totalMs; now++)
  {
    testWaitForTimeout(1);
    if (getSignal(source) < least)
      least = getSignal(source);
    if (getSignal(source) > most)
      most = getSignal(source);
  }
  testRemoveCondition(check);
  ChkControl_Destroy(check);
  testStep(id, "%s: measured from %.10g to %.10g", text, least, most);
}`}

	phaseFits = &helper{name: "phaseFits", code: `// Judges a pulsing signal that has been at one level for some milliseconds, and is now
// at the same or another. A level is 1 for high, -1 for low and 0 for neither.
// A phase may be too short unless it was seen whole.
long phaseFits(long was, long level, long length, long whole, long highMs, long lowMs, long slack)
{
  long due;

  if (was == 1)
    due = highMs;
  else
    due = lowMs;
  if (whole && level != was && length < due - slack)
    return 0;
  return was != 0 && level != 0 && length <= due + slack;
}`}

	pulses = &helper{name: "pulses", needs: []*helper{phaseFits}, code: `// Reads a signal each millisecond. Returns 1 if it went back and forth between two values.
long pulses(signal * source, double high, double low, long highMs, long lowMs, long slack, long totalMs)
{
  long now;
  long edge;
  long was;
  long level;
  long met;

  met = 1;
  edge = 0;
  for (now = 0; now <= totalMs; now++)
  {
    if (now > 0)
      testWaitForTimeout(1);
    level = (checkSignalMatch(source, high) == 1) - (checkSignalMatch(source, low) == 1);
    if (now == 0)
      was = level;
    if (met && !phaseFits(was, level, now - edge, edge > 0, highMs, lowMs, slack))
    {
      testStep("pulses", "At %d ms the signal is %.10g, and its phase has lasted %d ms", now, getSignal(source), now - edge);
      met = 0;
    }
    if (level != was)
      edge = now;
    was = level;
  }
  return met && edge > 0;
}`}

	// helpers are in an order in which each follows those that it needs.
	helpers = []*helper{expectThat, isHeard, showSignal, onceHeard, remember, expectThroughout, phaseFits, pulses}
)

// use returns the name of h in the module, which then defines it.
func (w *writer) use(h *helper) string {
	for _, needed := range h.needs {
		w.use(needed)
	}
	return w.name(h.name)
}
