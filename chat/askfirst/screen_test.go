package askfirst_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/askfirst"
	"daehwa/chat/live"
	"daehwa/ui/uitest"
)

func TestFromAVagueRequestToTheBrief(t *testing.T) {
	t.Setenv("PATH", "") // git is a process, and has no place in a bubble
	var brief string
	agent := chat.ResponderFunc(func(_ context.Context, w chat.ReplyWriter, r chat.Request) error {
		brief = r.Text
		_, err := io.WriteString(w, "고쳤습니다.")
		return err
	})
	backend := live.Backend{Responder: askfirst.Wrap(agent, askfirst.Options{Dir: "../../testdata/askfirst/shop", Decisions: t.TempDir()})}
	uitest.Run(t, backend.Open, func(t *testing.T, s *uitest.Screen) {
		s.Resize(120, 50)
		s.Send("랜딩 페이지 좀 개선해줘")
		s.See("(1/2) 목표를 이렇게 이해했습니다: 전환율 높이기.", "1. 전환율 높이기 (default)", "5. 입력한 그대로 보내기")
		s.Press(tcell.KeyEnter)
		s.See("(2/2) 모양을 어디까지")
		s.Send("따뜻한 색에 큰 사진")
		s.See("│ 고쳤습니다.\n  │\n  │ 가정한 내용:\n  │ - 목표: 전환율 높이기")
		if want := strings.Join([]string{
			"랜딩 페이지 좀 개선해줘\n",
			"위 요청의 보충 설명입니다. 요청과 다르면 요청이 우선하고, 사용자가 말한 내용이 나머지보다 우선합니다:",
			"- 목표: 전환율 높이기 [assumed]",
			"- 대상: web/landing.html [investigated]",
			"- 답변: 모양을 어디까지 바꿔도 될까요? → 따뜻한 색에 큰 사진 [user]",
			"- 완료 기준: 전후 비교로 요청한 내용을 확인 [assumed]",
			"- 완료 기준: `make test` 통과 [investigated]",
			"- 범위 밖: 요청에 필요하지 않은 변경 [assumed]",
			"- 범위 밖: AGENTS.md: Do not touch legacy/. [investigated]",
			"- 첫 단계: 목표에 다가가는 가장 작은 변경 [assumed]",
		}, "\n"); brief != want {
			t.Errorf("the brief is\n%s", brief)
		}
	})
}
