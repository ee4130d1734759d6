package askfirst

import "daehwa/chat/askfirst/internal/detect"

func korean() phrases {
	return phrases{
		goal: "목표", target: "대상", direction: "방향", acceptance: "완료 기준", nonGoal: "범위 밖", firstSlice: "첫 단계",
		briefTitle:       "요구사항 결정 (항목마다 출처 표시):",
		assumptionsTitle: "가정한 내용:",
		noAssumptions:    "가정한 내용: 없음",

		askGoal:       "목표를 이렇게 이해했습니다: %s. 맞나요?",
		askTarget:     "대상을 이렇게 이해했습니다: %s. 맞나요?",
		askDirection:  "이 방향으로 진행하려고 합니다: %s. 괜찮을까요?",
		askAcceptance: "이렇게 되면 완료로 보려고 합니다: %s. 괜찮을까요?",
		allDefaults:   "모두 기본값으로 진행",
		asTyped:       "입력한 그대로 보내기",

		evidence:        "근거",
		usualAim:        "요청에 목표가 없어, 이런 작업에서 가장 흔한 목표를 골랐습니다.",
		earlierDecision: "이전 요청 “%s”의 목표였습니다.",
		recentCommit:    "최근 커밋: “%s”.",
		readme:          "README: “%s”.",
		severalPaths:    "일치하는 경로 %d개 중 이름이 가장 잘 맞습니다.",
		uncommitted:     "git에 커밋하지 않은 변경이 있습니다: %s.",
		partial:         "폴더가 커서 위쪽 일부만 찾아보았습니다.",
		noDirection:     "요청에 스타일이 없어, 위험이 가장 적은 쪽을 골랐습니다.",
		testsFound:      "요청에 판단 기준이 없습니다. %s에서 찾은 `%s`도 통과해야 합니다.",
		noTests:         "요청에 판단 기준이 없고, 테스트 명령도 찾지 못했습니다.",

		aims: map[detect.Aim]aimPhrases{
			conversion: {
				"전환율 높이기",
				[2]string{"휴대폰에서도 스크롤 없이 핵심 메시지와 행동 버튼 하나가 보임", "핵심 행동까지의 단계가 줄어듦"},
				"맨 위 영역과 행동 버튼",
			},
			detect.Look: {
				"더 깔끔하고 일관된 디자인",
				[2]string{"여백·글꼴·색이 일관되고 휴대폰에서 넘치는 곳이 없음", "전후 스크린샷을 보고 승인함"},
				"가장 눈에 띄는 화면 하나부터",
			},
			detect.Usability: {
				"더 이해하기 쉽고 쓰기 편하게",
				[2]string{"주요 작업의 단계가 줄고, 오류마다 해결 방법을 알려 줌", "처음 쓰는 사람도 도움 없이 주요 작업을 마침"},
				"주요 작업에서 가장 큰 걸림돌 하나",
			},
			detect.Speed: {
				"속도 높이기",
				[2]string{"전후 측정에서 가장 느린 경로의 시간이 20% 이상 줄어듦", "전후 측정에서 시간이 절반 이하로 줄어듦"},
				"먼저 측정하고, 가장 큰 병목 하나를 해결",
			},
			detect.Structure: {
				"더 읽기 쉽고 고치기 쉬운 구조",
				[2]string{"동작과 공개 인터페이스는 그대로이고 중복이 줄어듦", "동작은 그대로이며 인터페이스는 바뀌어도 됨"},
				"가장 복잡한 파일 하나를 작은 변경으로",
			},
			detect.Reliability: {
				"오류 줄이기",
				[2]string{"고친 오류마다 테스트가 있음", "잘못된 입력에도 죽지 않고 분명한 오류를 냄"},
				"가장 일어나기 쉬운 오류 하나를 테스트부터",
			},
			"": {
				"",
				[2]string{"전후 비교로 목표 달성을 확인함", "새 테스트로 목표 달성을 확인함"},
				"목표에 다가가는 가장 작은 변경",
			},
		},
		areas: map[detect.Area]string{
			detect.Landing: "랜딩 페이지", detect.UI: "사용자 화면", detect.Backend: "백엔드",
			detect.Docs: "문서", detect.Code: "프로젝트 코드", detect.Whole: "프로젝트 전체",
		},
		directions:   [2]string{"지금 스타일을 유지하고 여백과 위계만 다듬기", "여백이 넓고 강조색이 하나인 미니멀 레이아웃으로 새로 구성"},
		sameAs:       "“%s”에서 다룬 부분",
		changedFiles: "수정 중인 파일 (%s)",
		testsPass:    "`%s` 통과",
		nothingElse:  "새 기능, 새 의존성, 대상 밖의 변경",

		recorded:    "결정을 기록했습니다: %s",
		reused:      "%s의 결정을 다시 사용합니다 (%s). 바꾸려면 “다시 명확히 해줘”라고 입력하세요.",
		unsaved:     "이번 실행 동안만 유지",
		timedOut:    "%v 동안 답이 없어 기본값으로 진행합니다.",
		notAnAnswer: "아직 정해지지 않았습니다. 번호를 고르거나 원하는 내용을 적어 주세요.",
		yes:         "네, 넵, 예, 응, 어, ㅇㅇ, ㅇㅋ, 그래, 맞아, 맞아요, 맞습니다, 좋아, 좋아요, 괜찮아, 괜찮아요",
		no:          "아니, 아니요, 아니오, 아뇨, 아니야, ㄴㄴ, 싫어",
		whatever:    "몰라, 몰라요, 모르겠어, 모르겠어요, 잘 모르겠어요, 글쎄, 글쎄요, 아무거나, 알아서, 알아서 해, 알아서 해줘, 알아서 해주세요, 상관없어, 상관없어요, 마음대로",
	}
}
