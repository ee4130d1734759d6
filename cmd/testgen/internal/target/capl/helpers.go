package capl

// A helper is a function that a module defines if its cases call it.
type helper struct {
	name string
	code string // with NAME for its name, which gives way to a user's
}

var (
	expectThat = &helper{"expectThat", `// Records the verdict of a check.
void NAME(long met, char id[], char text[])
{
  if (met)
    testStepPass(id, "%s", text);
  else
    testStepFail(id, "%s", text);
}`}

	expectThroughout = &helper{"expectThroughout", `// Fails the case unless a condition holds now, and check reports nothing for a time.
void NAME(long holds, dword check, dword totalMs, char id[], char text[])
{
  if (check == 0)
  {
    testStepFail(id, "The check could not be started: %s", text);
    return;
  }
  if (holds)
    testStep(id, "%s", text);
  else
    testStepFail(id, "%s", text);
  testAddCondition(check);
  testWaitForTimeout(totalMs);
  testRemoveCondition(check);
  ChkControl_Destroy(check);
}`}

	pulses = &helper{"pulses", `// Reads a signal each millisecond. Returns 1 if it went back and forth between two
// values, and no phase was longer, and no complete phase shorter, than slack allows.
long NAME(signal * source, double high, double low, dword highMs, dword lowMs, dword totalMs, long slack)
{
  long now;
  long since;
  long due;
  long met;
  double level;

  since = 0;
  level = getSignal(source);
  met = level == high || level == low;
  for (now = 1; now <= totalMs; now++)
  {
    testWaitForTimeout(1);
    if (level == high)
      due = highMs;
    else
      due = lowMs;
    if (now - since > due + slack)
      met = 0;
    if (getSignal(source) != level)
    {
      level = getSignal(source);
      if ((level != high && level != low) || (since > 0 && now - since < due - slack))
        met = 0;
      since = now;
    }
  }
  return met && since > 0;
}`}

	helpers = []*helper{expectThat, expectThroughout, pulses}
)
