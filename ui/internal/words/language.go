package words

import (
	"fmt"
	"strings"
)

// A Language is one that the screen speaks.
type Language uint8

// The constants of this package are English.
const (
	English Language = iota
	Korean
)

// ForLocale returns the Language for a name such as "ko_KR.UTF-8".
func ForLocale(locale string) Language {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, "ko") {
		return Korean
	}
	return English
}

// Say translates a phrase, and formats it if there are args. One that has no
// translation stays English.
func (l Language) Say(phrase string, args ...any) string {
	if l == Korean {
		if translation, ok := korean()[phrase]; ok {
			phrase = translation
		}
	}
	if len(args) == 0 {
		return phrase
	}
	return fmt.Sprintf(phrase, args...)
}

// Status translates a Backend's status if it is one of this program's own. Any
// other stays as it is.
func (l Language) Status(status string) string {
	if name, ok := strings.CutPrefix(status, strings.TrimSuffix(Starting, "%s")); ok && !strings.Contains(name, " ") {
		return l.Say(Starting, name)
	}
	if status == MakingRoom || status == Surveying {
		return l.Say(status)
	}
	return status
}
