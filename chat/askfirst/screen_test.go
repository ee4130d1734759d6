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
		s.See("(1/3) 목표를 이렇게 이해했습니다: 전환율 높이기.", "대상: web/landing.html", "1. 전환율 높이기 (default)", "5. 입력한 그대로 보내기")
		s.Press(tcell.KeyEnter)
		s.See("(2/3) 이 방향으로")
		s.Send("따뜻한 색에 큰 사진")
		s.See("│ 고쳤습니다.\n  │\n  │ 가정한 내용:\n  │ - 완료 기준: ")
		if want := strings.Join([]string{
			"랜딩 페이지 좀 개선해줘\n",
			"요구사항 결정 (항목마다 출처 표시):",
			"- 목표: 전환율 높이기 [user]",
			"- 대상: web/landing.html [investigated]",
			"- 방향: 따뜻한 색에 큰 사진 [user]",
			"- 완료 기준: 휴대폰에서도 스크롤 없이 핵심 메시지와 행동 버튼 하나가 보임 [assumed]",
			"- 완료 기준: `make test` 통과 [investigated]",
			"- 범위 밖: 새 기능, 새 의존성, 대상 밖의 변경 [assumed]",
			"- 범위 밖: AGENTS.md: Do not touch legacy/. [investigated]",
			"- 첫 단계: 맨 위 영역과 행동 버튼 [assumed]",
		}, "\n"); brief != want {
			t.Errorf("the brief is\n%s", brief)
		}
	})
}
