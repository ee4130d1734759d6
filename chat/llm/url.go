package llm

import (
	"fmt"
	"net"
	"net/url"
	"strings"
)

// unquoted drops the quotes that an env file or Windows' "set" leaves in a value.
func unquoted(value string) string { return strings.TrimSpace(strings.Trim(value, `"'`)) }

// parseURL returns the URL below which the API's own paths stand.
func (c Config) parseURL(text, source string) (*url.URL, error) {
	v, _ := c.Type.vendor()
	if host, _, _ := strings.Cut(text, "/"); c.Type == Ollama && strings.TrimSuffix(host, ":443") == ollamaCloud {
		text = "https://" + text
	}
	bare := !strings.Contains(text, "://") && v.local
	if bare {
		if strings.Contains(text, ":") && net.ParseIP(text) != nil {
			text = "[" + text + "]"
		}
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("%s is not an http or https URL", source) // it may hold a password, so is not shown
	}
	if bare && u.Port() == "" {
		u.Host = net.JoinHostPort(u.Hostname(), v.defaultURL[strings.LastIndexByte(v.defaultURL, ':')+1:])
	}
	if host := u.Hostname(); host == "" || net.ParseIP(host).IsUnspecified() { // such as 0.0.0.0, which is for listening
		u.Host = strings.TrimSuffix("127.0.0.1:"+u.Port(), ":")
	}
	u.Path, u.RawPath = strings.TrimRight(u.Path, "/"), ""
	if c.Type == Ollama {
		u.Path = strings.TrimSuffix(u.Path, "/v1") // that API ignores the context size
	}
	if c.Type != OpenAI || u.Path == "" { // a compatible server's API may stand anywhere
		u.Path = strings.TrimSuffix(u.Path, v.apiPath) + v.apiPath
	}
	return u, nil
}
