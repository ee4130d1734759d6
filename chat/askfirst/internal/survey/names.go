package survey

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

func hasExt(name string, exts ...string) bool {
	return slices.Contains(exts, strings.ToLower(path.Ext(name)))
}

func isMarkup(name string) bool {
	return hasExt(name, ".html", ".htm", ".vue", ".svelte", ".astro", ".jsx", ".tsx", ".php", ".erb", ".tmpl", ".gohtml", ".ejs", ".hbs", ".razor", ".cshtml", ".dart")
}

func isSource(name string) bool {
	return isMarkup(name) || hasExt(name, ".js", ".mjs", ".ts", ".py", ".go", ".rs", ".rb", ".java", ".kt", ".swift", ".c", ".cc", ".cpp", ".h", ".cs", ".scala", ".ex", ".lua", ".sh")
}

func isProse(name string) bool { return hasExt(name, ".md", ".mdx", ".rst", ".adoc") }

// IsFileName reports whether name ends as the files of a project commonly do.
func IsFileName(name string) bool {
	return isSource(name) || isProse(name) ||
		hasExt(name, ".css", ".scss", ".less", ".json", ".yaml", ".yml", ".toml", ".xml", ".ini", ".sql", ".txt", ".csv", ".svg", ".png", ".jpg", ".prisma", ".proto")
}

// hasWord reports whether a name holds one of some words, each given in the singular.
func hasWord(name string, some ...string) bool {
	return slices.ContainsFunc(nameWords(name), func(word string) bool { return slices.Contains(some, word) })
}

// nameWords splits LandingPages, landing_page and landing-page alike.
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
	words := strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = singular(word)
	}
	return words
}

// singular is crude: it need only give a word and its regular plural the same form.
func singular(word string) string { return strings.TrimSuffix(word, "s") }
