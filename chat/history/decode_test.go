package history

import (
	"encoding/json"
	"reflect"
	"testing"
)

func FuzzATextTurnDecodesAsJSONDoes(f *testing.F) {
	for _, text := range []string{
		"", "안녕", `a\nb`, `\"`, `\\`, `\`, `\ud83d\ude00`, `\ud83d`, `\x`, "\xff", "\t", `a","message":"b`, `a"},{"text":"b`, `a"}]}}` + "\n",
	} {
		f.Add(text, "b")
		f.Add("a", text)
	}
	f.Fuzz(func(t *testing.T, message, reply string) {
		line := []byte(`{"turn":{"message":"` + message + `","reply":[{"text":"` + reply + `"}]}}` + "\n")
		var want record
		wantErr := json.Unmarshal(line, &want)
		if got, err := decodeRecord(line); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(err, wantErr) {
			t.Errorf("%q: got %+v and %v, want %+v and %v", line, got.Turn, err, want.Turn, wantErr)
		}
	})
}

func TestATextTurnIsWrittenInTheQuickForm(t *testing.T) {
	want := &turn{Message: "a \"b\"", Reply: []part{{Text: "가\n<나>"}}}
	log := Folder("").New(calc)
	addLine(log, record{Turn: want})
	if got, ok := decodeTextTurn(log.unsaved.Bytes()); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("read %s as %+v", &log.unsaved, got)
	}
}
