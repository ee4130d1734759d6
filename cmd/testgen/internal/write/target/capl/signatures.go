package capl

// A kind is the type of an expression or of a parameter.
type kind uint8

const (
	voidKind kind = iota
	numberKind
	textKind
	signalKind
	statusKind // a result: 1, 0, or negative on error, so it must be compared with 1
	timeKind   // a parameter: a number, but not 0, which would wait for ever
	titleKind  // a parameter: a text without parentheses
	formatKind // a parameter: a literal, which is followed by a value for each of its verbs
)

var kindNames = [...]string{
	voidKind: "nothing", numberKind: "a number", textKind: "a text", signalKind: "a signal",
	statusKind: "a status, which needs == 1", timeKind: "a time above 0",
	titleKind: "a text without parentheses", formatKind: "a literal format",
}

type signature struct {
	result kind
	params []kind
}

func returns(result kind, params ...kind) signature { return signature{result, params} }

// builtins are the functions of CANoe that a module may call.
var builtins = map[string]signature{
	"setSignal":          returns(voidKind, signalKind, numberKind),
	"getSignal":          returns(numberKind, signalKind),
	"checkSignalMatch":   returns(statusKind, signalKind, numberKind),
	"checkSignalInRange": returns(statusKind, signalKind, numberKind, numberKind),

	"testWaitForTimeout":            returns(voidKind, timeKind),
	"testWaitForSignalMatch":        returns(statusKind, signalKind, numberKind, timeKind),
	"testWaitForSignalInRange":      returns(statusKind, signalKind, numberKind, numberKind, timeKind),
	"testWaitForSignalOutsideRange": returns(statusKind, signalKind, numberKind, numberKind, timeKind),

	"ChkStart_MsgSignalValueRangeViolation": returns(numberKind, signalKind, numberKind, numberKind),
	"ChkStart_MsgSignalValueInvalid":        returns(numberKind, signalKind, numberKind, numberKind),
	"testAddCondition":                      returns(voidKind, numberKind),
	"testRemoveCondition":                   returns(voidKind, numberKind),
	"ChkControl_Destroy":                    returns(voidKind, numberKind),

	"testCaseTitle":        returns(voidKind, titleKind, titleKind),
	"testStep":             returns(voidKind, textKind, formatKind),
	"testStepPass":         returns(voidKind, textKind, formatKind),
	"testStepFail":         returns(voidKind, textKind, formatKind),
	"testStepInconclusive": returns(voidKind, textKind, formatKind),
}
