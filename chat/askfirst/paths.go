package askfirst

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"daehwa/chat/askfirst/internal/detect"
)

// pathRank returns how to score a path as the area that a request names, or nil
// for an area that is the whole project.
func pathRank(area detect.Area) func(name string, isDir bool) int {
	folders := map[detect.Area][]string{
		detect.UI:      {"frontend", "web", "webapp", "ui", "client", "site", "www", "pages", "views", "templates", "components"},
		detect.Backend: {"backend", "server", "api"},
		detect.Docs:    {"docs", "doc", "documentation"},
	}[area]
	switch {
	case area == detect.Landing:
		return rankLanding
	case folders == nil:
		return nil
	}
	return func(name string, isDir bool) int {
		if !isDir {
			return 0
		}
		return slices.Index(folders, strings.ToLower(path.Base(name))) + 1
	}
}

func rankLanding(name string, isDir bool) int {
	base := path.Base(name)
	ext := strings.ToLower(path.Ext(base))
	isPage := slices.Contains([]string{".html", ".htm", ".vue", ".svelte", ".astro", ".jsx", ".tsx", ".php", ".erb", ".tmpl", ".gohtml", ".ejs", ".hbs", ".razor", ".cshtml"}, ext)
	if !isDir && !isPage && !slices.Contains([]string{".js", ".ts", ".py", ".go", ".dart", ".swift", ".kt", ".java"}, ext) {
		return 0
	}
	words := nameWords(strings.TrimSuffix(base, path.Ext(base)))
	hasAny := func(some ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(some, w) })
	}
	folder := path.Base(path.Dir(name))
	switch {
	case hasAny("test", "tests", "spec", "stories"):
		return 0
	case hasAny("landing", "landingpage", "랜딩", "랜딩페이지", "落地页"):
		return 1
	case hasAny("home", "homepage", "홈", "메인", "首页", "主页"):
		return 2
	case isPage && slices.Equal(words, []string{"index"}) && (ext == ".html" || slices.Contains([]string{".", "pages", "routes", "app"}, folder)):
		return 3 // any other index is a folder's list of exports
	case isPage && slices.Equal(words, []string{"page"}) && (folder == "app" || folder == "routes"):
		return 3 // the root route of Next.js or SvelteKit
	}
	return 0
}

// nameWords splits LandingPage, landing_page and landing-page alike.
func nameWords(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}
