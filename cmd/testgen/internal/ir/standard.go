package ir

import (
	"fmt"
	"slices"
	"strings"
)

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

type standard struct {
	checks bool
	params []string
}

var standards = map[string]standard{
	SendFrame:     {false, []string{"id", "bytes"}},
	SendMessage:   {false, []string{"message"}},
	StopMessage:   {false, []string{"message"}},
	ResumeMessage: {false, []string{"message"}},
	Received:      {true, []string{"message", "seconds"}},
	Silent:        {true, []string{"message", "seconds"}},
	CycleTime:     {true, []string{"message", "period", "tolerance"}},
	Request:       {false, []string{"bytes"}},
	Response:      {true, []string{"bytes", "length"}},
	DTC:           {true, []string{"bytes", "mask"}},
	NoDTC:         {true, []string{"bytes", "mask"}},
}

func isText(param string) bool { return param == "message" || param == "bytes" }

// IsStandard reports a call of a standard macro.
func (op *Op) IsStandard() bool { return op.Type == MacroCall && standards[op.Name].params != nil }

// Checks reports an Op that gives a verdict: a Check, or a standard macro that checks.
func (op *Op) Checks() bool {
	return op.Type == Check || op.Type == MacroCall && standards[op.Name].checks
}

// Parameters describes the parameters of a standard macro, as in "(id: number, bytes: text)".
func Parameters(name string) string {
	var params []string
	for _, param := range standards[name].params {
		if isText(param) {
			params = append(params, param+": text")
		} else {
			params = append(params, param+": number")
		}
	}
	return "(" + strings.Join(params, ", ") + ")"
}

func (op *Op) validateStandard() error {
	fits := func(arg Arg, param string) bool {
		if isText(param) {
			return arg.Text != nil
		}
		return arg.Value != nil
	}
	if !slices.EqualFunc(op.Args, standards[op.Name].params, fits) {
		return fmt.Errorf("%s takes %s", op.Name, Parameters(op.Name))
	}
	return nil
}
