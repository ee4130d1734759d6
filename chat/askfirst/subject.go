package askfirst

import (
	"fmt"
	"strings"
	"unicode"

	"daehwa/chat"
	"daehwa/chat/askfirst/internal/detect"
)

// A subject is a request, and what the conversation says of it.
type subject struct {
	request string
	detect.Finding
	follows string // the precise request that its "it" stands for
	target  string // if the conversation settles it
	key     string // names its decision in the store
}

// newSubject reads a request that follows reply, if there is one.
func newSubject(request, reply string) subject {
	s := subject{request: request, Finding: detect.Read(request, reply)}
	switch s.Route {
	case detect.Vague:
		s.key = detect.Key(request)
	case detect.Thin: // every word counts: Key would take "add search" for "drop search"
		s.key = strings.ToLower(strings.Map(keepAlphanumeric, request))
	case detect.Clear:
	}
	return s
}

func keepAlphanumeric(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return -1
}

// subjectOf routes a message. One that has no subject of its own takes that of the
// message before it.
func (r *responder) subjectOf(request chat.Request) subject {
	previous := len(request.History) - 2
	if previous < 0 && r.blocked == nil {
		return newSubject(request.Text, "")
	}
	var asked, reply string
	if previous >= 0 {
		asked, reply = request.History[previous].Text, request.History[previous+1].Text
	}
	earlier, wasBriefed := r.briefed[previous]
	if wasBriefed {
		reply = strings.TrimSuffix(reply, earlier.decision.assumptionList())
	}
	s := newSubject(request.Text, reply)
	bare := s.Outright && !s.Wishes && !s.Specific && s.Area == "" // such as "clarify again"
	switch {
	case s.Route != detect.Vague:
	case bare && r.blocked != nil:
		s = r.blocked.again()
	case bare && wasBriefed:
		s = earlier.subject.again()
	case s.Area != "" || s.Outright && !bare: // it has a subject of its own
	case wasBriefed:
		s.target, s.Area = earlier.decision.Target.Text, earlier.subject.Area
		if s.key != detect.Key(earlier.subject.request) {
			s.key += "|" + earlier.subject.key
		} else {
			s.key = earlier.subject.key
		}
	case detect.Read(asked, "").Instructs:
		s.follows, s.key = asked, s.key+"|"+detect.Key(asked)
		s.target = fmt.Sprintf(s.phrases().sameAs, quote(asked))
	}
	return s
}

// again returns s marked to be clarified again, whatever was decided.
func (s subject) again() subject {
	s.Route, s.Outright, s.Again = detect.Vague, true, true
	return s
}

// mayReuse reports whether an earlier decision can answer it. Today's "fix the bug"
// is not about yesterday's.
func (s subject) mayReuse() bool { return !s.Outright && (s.Route == detect.Vague || !s.Repairs) }

func (s subject) phrases() phrases { return phrasesIn(detect.LanguageOf(s.request)) }
