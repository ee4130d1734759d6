package survey

import (
	"path"
	"slices"
	"strings"
)

// landingScore says how likely name is to be the landing page, from 0 to 3.
func landingScore(name string) int {
	if !isFolder(name) && !isSource(name) {
		return 0
	}
	stem, folder := stemOf(name), path.Base(path.Dir(name))
	switch {
	case hasWord(stem, "landing", "landingpage", "랜딩", "랜딩페이지", "落地页"):
		return 3
	case hasWord(stem, "home", "homepage", "홈", "메인", "首页", "主页"):
		return 2
	case stem == "index" && isMarkup(name) && (hasExt(name, ".html") || slices.Contains([]string{".", "pages", "routes", "app"}, folder)):
		return 1 // any other index is a folder's list of exports
	case stem == "page" && isMarkup(name) && (folder == "app" || folder == "routes"):
		return 1 // the root route of Next.js or SvelteKit
	}
	return 0
}

func isPage(name string) bool {
	folder := path.Base(path.Dir(name))
	inPages := slices.Contains([]string{"pages", "views", "screens", "routes", "templates"}, folder) && !strings.HasPrefix(path.Base(name), "_")
	return hasExt(name, ".html", ".htm") || isMarkup(name) && (inPages || hasWord(stemOf(name), "page", "screen", "view"))
}

// ownName is a file's name without its extension. For a name that a framework
// prescribes, it is the folder's: that is the route.
func ownName(name string) string {
	if stem := stemOf(name); isFolder(name) || !slices.Contains([]string{"index", "page", "route"}, stem) {
		return stem
	}
	return path.Base(path.Dir(name))
}

func stemOf(name string) string {
	return strings.TrimPrefix(strings.TrimSuffix(path.Base(name), path.Ext(name)), "+")
}
