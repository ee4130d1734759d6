package survey

import (
	"slices"
	"strings"
)

// proseLines returns the lines of Markdown that are not blank, headings or fenced code.
func proseLines(markdown string) (lines []string) {
	fenced := false
	for line := range strings.Lines(markdown) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
			fenced = !fenced
		} else if !fenced && line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// summary returns the first sentence of prose.
func summary(readme string) string {
	for _, line := range proseLines(readme) {
		if !strings.ContainsAny(line[:1], "<[!=-|`") {
			sentence, _, _ := strings.Cut(line, ". ")
			return shorten(sentence)
		}
	}
	return ""
}

// findRules returns the first lines that forbid something in the instructions for agents.
func findRules(dir string) (found []Rule) {
	forbidding := []string{"do not ", "don't ", "never ", "must not ", "지 마", "지 않는다", "지 말", "금지", "不要", "禁止", "不得", "请勿"}
	for _, file := range []string{"AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md", ".cursorrules", ".windsurfrules"} {
		for _, line := range proseLines(read(dir, file)) {
			line = strings.TrimLeft(strings.ReplaceAll(line, "**", ""), "-*+ \t")
			lower, text := strings.ToLower(line), shorten(line)
			forbids := slices.ContainsFunc(forbidding, func(w string) bool { return strings.Contains(lower, w) })
			isNew := !slices.ContainsFunc(found, func(r Rule) bool { return r.Text == text })
			if forbids && isNew && !strings.HasSuffix(text, ":") && len(found) < maxRules {
				found = append(found, Rule{file, text})
			}
		}
	}
	return found
}
