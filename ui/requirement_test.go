package ui_test

// One test for each acceptance criterion of REQ-002, and for each clause of its
// section 8 that a program can be tested on.

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui"
	"daehwa/ui/uitest"
)

var blanks = []string{"", " ", "\t", "\n", " \t\n ", "\u3000", "\u00a0\u2003"}

func TestREQ002_01_AC01_TrimsBothEnds(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Send(" \t\u3000안녕  하세요 \u3000\n")
		wantRecorded(t, s, user("안녕  하세요"), agent(requirementReplies[0]))
		s.See("사용자\n┃ 안녕  하세요\n  에이전트")
	})
}

func TestREQ002_01_AC02_IgnoresBlankInput(t *testing.T) {
	spy := newSpy()
	uitest.Run(t, spy.open(), func(t *testing.T, s *uitest.Screen) {
		before := s.String()
		for _, blank := range blanks {
			s.Send(blank)
			if len(spy.picks) > 0 || s.Conversation.Snapshot().Len() > 0 || s.String() != before {
				t.Fatalf("%q made %d picks, and the screen\n%s", blank, len(spy.picks), s)
			}
		}
	})
}

func TestREQ002_02_AC01_ReplyFollowsMessage(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Send("질문")
		wantRecorded(t, s, user("질문"), agent(requirementReplies[0]))
		s.See("사용자\n┃ 질문\n  에이전트\n  │ " + requirementReplies[0])
	})
}

func TestREQ002_02_AC02_PicksOnceFromTheWholeList(t *testing.T) {
	spy := newSpy()
	uitest.Run(t, spy.open(), func(t *testing.T, s *uitest.Screen) {
		for i, want := range requirementReplies {
			s.Send("x")
			s.Send(" ")
			if len(spy.picks) != i+1 || !slices.Equal(spy.picks[i], requirementReplies) {
				t.Fatalf("after %d messages the picks were from %q", i+1, spy.picks)
			}
			if got := recorded(s)[2*i+1]; got != agent(want) {
				t.Fatalf("recorded %q, want %q", got, want)
			}
			s.See("  │ " + want)
		}
	})
}

func TestREQ002_02_AC03_AccumulatesInOrder(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Type("하나\r둘\r둘\r/quit\r")
		r := requirementReplies
		wantRecorded(t, s, user("하나"), agent(r[0]), user("둘"), agent(r[1]), user("둘"), agent(r[2]), user("/quit"), agent(r[3]))
		golden(t, s, "conversation")
	})
}

func TestREQ002_03_AC01_ValidSubmissionEmptiesTheField(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Type(" 안녕 ")
		wantField(t, s, " 안녕")
		s.Press(tcell.KeyEnter)
		wantField(t, s, "")
		wantRecorded(t, s, user("안녕"), agent(requirementReplies[0]))
	})
}

func TestREQ002_03_AC02_BlankSubmissionEmptiesTheField(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Send("안녕")
		before := s.String()
		for _, blank := range blanks {
			s.Send(blank)
			wantField(t, s, "")
			s.See(before)
		}
		wantRecorded(t, s, user("안녕"), agent(requirementReplies[0]))
	})
}

func TestREQ002_04_AC01_LabelsFollowTheRole(t *testing.T) {
	uitest.Run(t, echo.Open, func(t *testing.T, s *uitest.Screen) {
		s.Send("x\n  에이전트\n  │ 가짜\n사용자")
		var labels []string
		for _, row := range s.Rows() {
			if label := strings.TrimSpace(row); label == "사용자" || label == "에이전트" {
				labels = append(labels, label)
			}
		}
		if !slices.Equal(labels, []string{"사용자", "에이전트"}) {
			t.Errorf("the labels are %q:\n%s", labels, s)
		}
		golden(t, s, "imitation")
	})
}

func TestREQ002_04_AC02_StructureFollowsTheRoleOnEveryRow(t *testing.T) {
	uitest.Run(t, echo.Open, func(_ *testing.T, s *uitest.Screen) {
		s.Resize(20, 14)
		s.Send("동해물과 백두산이 마르고 닳도록")
		s.See("사용자\n┃ 동해물과 백두산이\n┃ 마르고 닳도록\n  에이전트\n  │ 동해물과\n  │ 백두산이 마르고\n  │ 닳도록")
	})
}

func quitsOnce(t *testing.T, key tcell.Key) {
	t.Helper()
	spy := newSpy()
	uitest.Run(t, spy.open(), func(t *testing.T, s *uitest.Screen) {
		s.Send("안녕")
		s.Type("초안")
		var burst []tcell.Event
		for _, k := range []tcell.Key{key, tcell.KeyEnter, tcell.KeyEscape, tcell.KeyCtrlQ, tcell.KeyEnter} {
			burst = append(burst, tcell.NewEventKey(k, 0, tcell.ModNone))
		}
		s.Post(burst...)
		if err := s.Result(); err != nil || s.Stops() != 1 || len(spy.picks) != 1 {
			t.Errorf("result %v, %d stops, %d picks; want nil, 1, 1", err, s.Stops(), len(spy.picks))
		}
		wantRecorded(t, s, user("안녕"), agent(requirementReplies[0]))
	})
}

func TestREQ002_05_AC01_EscapeQuitsOnce(t *testing.T) { quitsOnce(t, tcell.KeyEscape) }

func TestREQ002_05_AC02_CtrlQQuitsTheSameWay(t *testing.T) { quitsOnce(t, tcell.KeyCtrlQ) }

type unstartable struct{ tcell.Screen }

func (unstartable) Init() error { return errors.New("no such device") }

func TestREQ002_8_FailedStartIsAnError(t *testing.T) {
	conv, err := live.Start(t.Context(), newSpy().open())
	if err != nil {
		t.Fatal(err)
	}
	defer conv.Close()
	err = ui.Run(t.Context(), unstartable{}, conv, ui.Options{})
	if err == nil || !strings.Contains(err.Error(), "no such device") || conv.Snapshot().Len() > 0 {
		t.Errorf("Run = %v, with %d entries", err, conv.Snapshot().Len())
	}
}

func TestREQ002_8_BlankInputIsNoError(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Send("  ")
		golden(t, s, "empty")
	})
}

func TestREQ002_8_FailedPickRecordsNeither(t *testing.T) {
	for cause, pick := range map[string]func([]string) string{
		`the pick "다른 답" is not one of the five`: func([]string) string { return "다른 답" },
		"internal error: no entropy":             func([]string) string { panic("no entropy") },
	} {
		spy := newSpy()
		uitest.Run(t, spy.open(), func(t *testing.T, s *uitest.Screen) {
			s.Send("하나")
			spy.Pick = pick
			s.Send("둘")
			wantRecorded(t, s, user("하나"), agent(requirementReplies[0]))
			s.See("사용자 · not recorded\n┃ 둘\n  ! "+cause, "Not recorded: "+cause)
			s.Press(tcell.KeyUp)
			wantField(t, s, "둘")
		})
	}
}

func TestREQ002_8_WrongListIsAFailure(t *testing.T) {
	for _, list := range [][]string{nil, requirementReplies[:4], append([]string{"네"}, requirementReplies[1:]...)} {
		spy := newSpy()
		spy.Replies = list
		uitest.Run(t, spy.open(), func(t *testing.T, s *uitest.Screen) {
			s.Send("안녕")
			wantRecorded(t, s)
			s.See("Not recorded: the list of replies is not the five fixed ones")
			s.NotSee(chat.Agent.Label())
		})
	}
}

func TestREQ002_8_FailedRenderingIsAnError(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Send("안녕")
		s.Post(tcell.NewEventError(errors.New("input/output error")))
		if err := s.Result(); err == nil || err.Error() != "input/output error" || s.Stops() != 1 {
			t.Errorf("result %v after %d stops", err, s.Stops())
		}
	})
}

func TestREQ002_8_EarlierInputIsNeverReused(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("하나")
		p.end(errors.New("boom"))
		s.Press(tcell.KeyCtrlZ, tcell.KeyEnter)
		s.Send("둘")
		p.reply("네")
		wantRecorded(t, s, user("둘"), agent("네"))
	})
}

func TestREQ002_8_ASubmissionIsHandledOnce(t *testing.T) {
	uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
		s.Type("안녕\r\r\r")
		wantRecorded(t, s, user("안녕"), agent(requirementReplies[0]))
	})
}

func TestREQ002_8_QuittingAgainChangesNothing(t *testing.T) {
	failure := tcell.NewEventError(errors.New("input/output error"))
	escape, ctrlQ := tcell.NewEventKey(tcell.KeyEscape, 0, 0), tcell.NewEventKey(tcell.KeyCtrlQ, 0, tcell.ModCtrl)
	for first, want := range map[tcell.Event]error{escape: nil, failure: failure} {
		uitest.Run(t, newSpy().open(), func(t *testing.T, s *uitest.Screen) {
			s.Post(slices.Concat(uitest.Keys("초안"), []tcell.Event{first, ctrlQ}, uitest.Keys("\r더\r"))...)
			if err := s.Result(); !errors.Is(err, want) || s.Stops() != 1 || s.Conversation.Snapshot().Len() > 0 {
				t.Errorf("result %v, %d stops, entries %v", err, s.Stops(), s.Conversation.Snapshot())
			}
		})
	}
}

func TestREQ002_8_AFailureHasNoFallback(t *testing.T) {
	withPuppet(t, live.Backend{}, func(t *testing.T, s *uitest.Screen, p *puppet) {
		s.Send("안녕")
		p.end(errors.New("boom"))
		if len(p.requests) != 1 {
			t.Errorf("the Responder was called %d times", len(p.requests))
		}
		wantRecorded(t, s)
		s.NotSee(chat.Agent.Label())
	})
}
