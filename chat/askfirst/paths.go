package askfirst

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"daehwa/chat/askfirst/internal/survey"
)

// pathLike ends at an extension or at a segment in Latin letters, before any Korean
// particle or Chinese word that follows it.
var pathLike = sync.OnceValue(func() *regexp.Regexp {
	const latin, segment = `[\w.~@+\[\]-]`, `(?:[\pL\w.~@+\[\]-]+|\(\w+\))`
	return regexp.MustCompile(`\w+://\S+|` + latin + `*/(?:` + segment + `/)*(?:[\pL\w.+-]+\.[A-Za-z]\w*|` + latin + `*)|` + latin + `+`)
})

// pathsIn returns the words of a text that claim to be paths. "UI/UX", "Node.js", a
// URL and a route such as /login do not.
func pathsIn(text string, report survey.Report) (paths []string) {
	for _, word := range pathLike().FindAllString(strings.ReplaceAll(text, `\`, "/"), -1) {
		word = strings.TrimPrefix(strings.TrimRight(word, ".-"), "@")
		if word = strings.TrimPrefix(word, "["); !strings.Contains(word, "[") {
			word = strings.TrimSuffix(word, "]")
		}
		if claimsPath(word, word == text, report) {
			paths = append(paths, word)
		}
	}
	return paths
}

// claimsPath reports whether word reads as a path. alone says that it is the whole text.
func claimsPath(word string, alone bool, report survey.Report) bool {
	libraries := []string{"node.js", "next.js", "nuxt.js", "vue.js", "react.js", "express.js", "nest.js", "three.js", "chart.js", "d3.js", "auth.js", "nextauth.js", "passport.js", "alpine.js", "p5.js"}
	first, rest, nested := strings.Cut(word, "/")
	switch {
	case strings.Contains(word, "://"), strings.Trim(word, "/") == "", slices.Contains(libraries, strings.ToLower(word)):
		return false
	case survey.IsFileName(word):
		return path.Ext(word) != word
	case !nested:
		return false
	case first == "":
		top, _, _ := strings.Cut(rest, "/")
		return slices.Contains([]string{"etc", "usr", "var", "tmp", "root", "opt", "proc", "Users"}, top) || top == "home" && rest != top
	case slices.Contains([]string{".", "..", "~", "src", "lib", "pkg", "internal"}, first):
		return true
	}
	isFolder := strings.HasSuffix(word, "/") || alone && word == strings.ToLower(word)
	return isFolder || slices.Contains(report.Paths, first+"/")
}
