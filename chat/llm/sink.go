package llm

import (
	"io"
	"strings"
	"unicode"
)

// thoughtTags are the ways in which a model opens and closes a thought that its
// server leaves at the start of the text.
var thoughtTags = [][2]string{
	{"<think>", "</think>"}, {"<thinking>", "</thinking>"}, {"<thought>", "</thought>"}, {"[THINK]", "[/THINK]"},
}

// A sink takes what a dialect reads of one response, and separates the model's
// thoughts from its reply.
type sink struct {
	out     Output
	thought thought
	usage   usage
	written bool  // the reply has begun, so a tag is only text
	err     error // from writing to out

	held     string // text that the next piece may show to be a tag
	closeTag string // of the thought that is open in the text
	tagged   bool   // there was such a thought
}

// think takes a piece of a thought.
func (s *sink) think(text string) { s.thought.add(s.out, text) }

// write takes a piece of the text, which may be cut anywhere.
func (s *sink) write(text string) error {
	text, s.held = s.held+text, ""
	for !s.written && text != "" {
		if s.closeTag != "" {
			text = s.readThought(text)
			continue
		}
		start := strings.TrimLeftFunc(text, unicode.IsSpace)
		if s.tagged {
			text = start
		}
		rest, closeTag, undecided := cutOpeningTag(start)
		if undecided {
			s.held = text
			return nil
		} else if closeTag == "" {
			break
		}
		text, s.closeTag, s.tagged = rest, closeTag, true
	}
	return s.reply(text)
}

// cutOpeningTag returns what follows the tag with which text starts, and the tag
// that closes it, if any. It is undecided if text is only the start of a tag.
func cutOpeningTag(text string) (rest, closeTag string, undecided bool) {
	for _, tags := range thoughtTags {
		if rest, ok := strings.CutPrefix(text, tags[0]); ok {
			return rest, tags[1], false
		}
		undecided = undecided || strings.HasPrefix(tags[0], text)
	}
	return text, "", undecided
}

// readThought takes text up to the closing tag, and returns what follows that.
func (s *sink) readThought(text string) (rest string) {
	inside, rest, closed := strings.Cut(text, s.closeTag)
	if closed {
		s.closeTag = ""
	} else if at := strings.LastIndexByte(text, s.closeTag[0]); at >= 0 && strings.HasPrefix(s.closeTag, text[at:]) {
		inside, s.held = text[:at], text[at:]
	}
	s.think(inside)
	return rest
}

// flush passes on what is held, once the response is whole.
func (s *sink) flush() error {
	if s.closeTag != "" {
		s.think(s.held)
		return nil
	}
	return s.reply(s.held)
}

func (s *sink) reply(text string) error {
	if text == "" {
		return nil
	}
	s.thought.end()
	s.written = true
	_, s.err = io.WriteString(s.out, text)
	return s.err
}
