package llm

import (
	"cmp"
	"net/http"
	"os"
	"strings"
)

const anthropicTokenVar = "ANTHROPIC_AUTH_TOKEN"

// credentials say who calls.
type credentials struct {
	header http.Header
	keys   []string // to be masked in errors
	keyVar string   // the variable that the first is from
}

func env(name string) string { return strings.TrimSpace(os.Getenv(name)) }

// readCredentials reads the variables that the vendor's own SDK does.
func (t Type) readCredentials(keyVars []string, compatible bool) credentials {
	c := credentials{header: http.Header{}}
	for _, name := range keyVars {
		key := env(name)
		// The first key wins, but Anthropic's token is sent beside its key.
		if isOverruled := len(c.keys) > 0 && name != anthropicTokenVar; key == "" || isOverruled {
			continue
		}
		c.keys, c.keyVar = append(c.keys, key), cmp.Or(c.keyVar, name)
		switch {
		case t == Anthropic && name != anthropicTokenVar:
			c.header.Set("X-Api-Key", key)
		case t == Gemini:
			c.header.Set("X-Goog-Api-Key", key)
		default:
			c.header.Set("Authorization", "Bearer "+key)
		}
		// Any compatible server may be Azure, which wants a key that is no JWT in this header.
		if isJWT := strings.HasPrefix(key, "eyJ"); compatible && !isJWT {
			c.header.Set("Api-Key", key)
		}
	}
	for header, name := range map[string]string{"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"} {
		if t == OpenAI && env(name) != "" {
			c.header.Set(header, env(name))
		}
	}
	return c
}
