package retrieve_test

import (
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// index has names alone, as many DBC files do.
func index(g *glossary.Glossary) *retrieve.Index {
	var signals []*catalog.Signal
	for name := range strings.FieldsSeq(`VehSpd WHL_SPD_FL WHL_SPD_FR WHL_SPD_RL WHL_SPD_RR EngSpd FrFogLmp RrFogLmp DrLckReq DrLckSts
		CF_Gway_DrvSeatBeltSw CF_Gway_AstSeatBeltSw SAS_Angle hoodsw SnrfPos WprFault BrkLampSta BrkPdlSw FrunkLtchSta`) {
		signals = append(signals, &catalog.Signal{ECU: "BCM", Name: name})
	}
	return retrieve.New(catalog.New(signals), g)
}

func TestOnlyASureMatchIsAccepted(t *testing.T) {
	x := index(glossary.New())
	for phrase, want := range map[string]string{
		"차량 속도": "VehSpd", "차속": "VehSpd", "차량의 속도": "VehSpd", "vehicle speed": "VehSpd", "엔진회전수": "EngSpd", "engine RPM": "EngSpd",
		"좌측 전륜 속도": "WHL_SPD_FL", "front right wheel speed": "WHL_SPD_FR", "오른쪽 뒷바퀴 속도": "WHL_SPD_RR", "앞 안개등": "FrFogLmp", "rear fog light": "RrFogLmp",
		"도어 잠금 요청": "DrLckReq", "door lock state": "DrLckSts", "조수석 안전띠": "CF_Gway_AstSeatBeltSw", "driver's seat belt": "CF_Gway_DrvSeatBeltSw",
		"조향각": "SAS_Angle", "보닛 스위치": "hoodsw", "썬루프 개도": "SnrfPos", "제동등": "BrkLampSta", "브레이크 페달": "BrkPdlSw",

		"속도": "", "wheel speed": "", "left wheel speed": "", "안개등": "", "도어 잠금": "", "안전벨트": "", "와이퍼": "", "상태": "", "rear left fog lamp": "",
		"차량 속도 제한": "", "후드 잠금": "", "프렁크": "",
	} {
		got := ""
		if best := x.Match(phrase).Best; best != nil {
			got = best.Name
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", phrase, got, want)
		}
	}
}

func TestAnIndicatorIsNotWhatItIndicates(t *testing.T) {
	x := retrieve.New(catalog.New([]*catalog.Signal{{ECU: "CLU", Name: "PkbLamp", Description: "주차 브레이크 표시등"}}), glossary.New())
	for phrase, want := range map[string]bool{"parking brake": false, "주차 브레이크": false, "parking brake lamp": true, "parking brake indicator": true} {
		if best := x.Match(phrase).Best; (best != nil) != want {
			t.Errorf("%q gives %v", phrase, best)
		}
	}
}

func TestCandidatesAreRanked(t *testing.T) {
	x := index(glossary.New())
	for phrase, want := range map[string]string{"VehSpeed": "VehSpd", "차량 최고 속도를": "VehSpd", "후방 안개": "RrFogLmp", "FrunkLatch": "FrunkLtchSta"} {
		if got := x.Rank(phrase, 3); len(got) == 0 || got[0].Signal.Name != want || got[0].Reason == "" {
			t.Errorf("%q gives %v, want %s first", phrase, got, want)
		}
	}
	if got := x.Rank("김치", 3); len(got) != 0 {
		t.Errorf("nonsense gives %v", got)
	}
}

func TestUsersExtendTheGlossary(t *testing.T) {
	g := glossary.New()
	if err := g.Extend("own.txt", "# ours\nfrunk: 프렁크, Front Trunk\r\n차량 속도: VSO\n"); err != nil {
		t.Fatal(err)
	}
	for phrase, want := range map[string]string{"프렁크 래치": "FrunkLtchSta", "front trunk latch": "FrunkLtchSta", "vso": "VehSpd"} {
		if best := index(g).Match(phrase).Best; best == nil || best.Name != want {
			t.Errorf("%q gives %v, want %s", phrase, best, want)
		}
	}
	if err := g.Extend("own.txt", "\nfrunk"); err == nil || !strings.Contains(err.Error(), "own.txt:2") {
		t.Errorf("a broken line gives %v", err)
	}
}
