package history

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// minKeyBytes keeps a password such as "postgres" from masking an ordinary word.
const minKeyBytes = 16

// Keys masks the keys that the environment holds, which a tool may print and a
// user may paste. Each becomes the name of its variable, as in $OPENAI_API_KEY.
func Keys() *strings.Replacer {
	var keys [][2]string
	for _, pair := range os.Environ() {
		name, value, _ := strings.Cut(pair, "=")
		if value = strings.TrimSpace(value); namesKey(name) && looksLikeKey(value) {
			keys = append(keys, [2]string{value, "$" + name})
		}
	}
	slices.SortStableFunc(keys, func(a, b [2]string) int { return cmp.Compare(len(b[0]), len(a[0])) }) // one may start with another
	var pairs []string
	for _, key := range keys {
		pairs = append(pairs, key[:]...)
	}
	return strings.NewReplacer(pairs...)
}

func namesKey(variable string) bool {
	return isPlain(variable) && slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASSWORD"}, func(word string) bool {
		return strings.HasSuffix(strings.ToUpper(variable), word)
	})
}

func looksLikeKey(value string) bool {
	return len(value) >= minKeyBytes && isPlain(value) && !filepath.IsAbs(value)
}

// isPlain reports text that is the same inside a JSON string.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\\' })
}

// maskJSON masks between the escapes of a JSON text, so that it breaks none.
func maskJSON(text string, keys *strings.Replacer) string {
	var b strings.Builder
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 {
			return b.String() + keys.Replace(text)
		}
		after := at + len(`\n`)
		if text[at+1] == 'u' {
			after = at + len(`\u001b`)
		}
		b.WriteString(keys.Replace(text[:at]))
		b.WriteString(text[at:after])
		text = text[after:]
	}
}
