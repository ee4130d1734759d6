package ir

// The standard macros, with their arguments in order. No project's macro can have
// such a name. A message is a text: its name in the DBC. Bytes are a text such as
// "22 F1 90", times are numbers of seconds, and the rest are numbers.
const (
	SendFrame     = "can.frame"    // id, bytes: sends them once
	SendMessage   = "can.send"     // message: sends it once, with its signals' present values
	StopMessage   = "can.stop"     // message
	ResumeMessage = "can.resume"   // message
	Received      = "can.received" // message, time: checks that it comes within the time
	Silent        = "can.silent"   // message, time: checks that it does not
	CycleTime     = "can.cycle"    // message, period, tolerance: checks it

	Request = "uds.request" // bytes: sends them, and keeps the response
	// Response takes bytes and a length. It checks that the last response starts with
	// the bytes, in which ?? is any, and has that many in all unless the length is 0.
	Response = "uds.response"
	// DTC takes bytes and a mask: two bytes of a code, or three with its failure type.
	// It checks that the ECU lists the code with one of the mask's status bits set.
	DTC = "uds.dtc"
	// NoDTC takes bytes and a mask, and checks the opposite. With no bytes it is about every code.
	NoDTC = "uds.no_dtc"
)

// IsStandard reports a call of a standard macro.
func (op *Op) IsStandard() bool {
	switch op.Name {
	case SendFrame, SendMessage, StopMessage, ResumeMessage, Request:
		return op.Type == MacroCall
	}
	return op.isStandardCheck()
}

// Checks reports an Op that gives a verdict: a Check, or a standard macro that checks.
func (op *Op) Checks() bool { return op.Type == Check || op.isStandardCheck() }

func (op *Op) isStandardCheck() bool {
	switch op.Name {
	case Received, Silent, CycleTime, Response, DTC, NoDTC:
		return op.Type == MacroCall
	}
	return false
}
