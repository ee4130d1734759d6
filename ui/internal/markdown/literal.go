package markdown

import (
	"strings"
	"unicode/utf8"
)

// Paths, names and formulas hold characters that Markdown would take for its
// own. Before a paragraph is parsed each of those is masked, by a Unicode
// noncharacter that the parser reads as a letter, and it is unmasked when shown.
const (
	maskable        = `\*_~[]<&`
	firstMask       = '\ufdd0'
	maskedBackslash = firstMask
	maskPrefix      = "\xef\xb7" // how each mask starts in UTF-8
)

func isMask(r rune) bool { return firstMask <= r && r < firstMask+rune(len(maskable)) }

// mask returns s with those of its characters masked that are among chars.
func mask(s, chars string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(chars, r) {
			return firstMask + rune(strings.IndexRune(maskable, r))
		}
		return r
	}, s)
}

func unmask(s string) string {
	return mapMasks(s, func(r rune) rune { return rune(maskable[r-firstMask]) })
}

func mapMasks(s string, to func(rune) rune) string {
	if !strings.Contains(s, maskPrefix) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if isMask(r) {
			return to(r)
		}
		return r
	}, s)
}

// maskLiterals returns a paragraph with its formulas, paths and names masked.
func maskLiterals(source string) string {
	source = mapMasks(source, func(rune) rune { return utf8.RuneError })
	source = maskFormulas(source)
	source = maskPaths(source)
	source = maskNames(source)
	return maskSubscripts(source)
}

// maxPathSpaces is how many words a path may go on for: C:\Program Files (x86)\.
const maxPathSpaces = 3

// maskPaths masks the backslashes of each word in which they are no escapes.
func maskPaths(source string) string {
	if !strings.Contains(source, `\`) {
		return source
	}
	var out strings.Builder
	for wordsLeft := 0; source != ""; {
		end := strings.IndexAny(source, " \t\n`") + 1
		if end == 0 {
			end = len(source)
		}
		word := source[:end]
		if isPath(word) || wordsLeft > 0 && continuesPath(word) {
			word, wordsLeft = mask(word, `\`), maxPathSpaces+1
		}
		if wordsLeft--; !strings.HasSuffix(word, " ") {
			wordsLeft = 0
		}
		out.WriteString(word)
		source = source[end:]
	}
	return out.String()
}

// isPath reports whether one of a word's backslashes is no escape, which shows
// that its author did not mean the others as escapes either:
//
//	C:\  .\  ..\  ~\  %TEMP%\  \\host  src\main  \d+\.\d+  work\.cache
func isPath(word string) bool {
	word = strings.TrimLeft(word, `*_("'[`)
	for i := 0; i < len(word); i++ {
		if word[i] != '\\' {
			continue
		}
		before, after := word[:i], word[i+1:]
		switch {
		case endsInRoot(before), startsWord(after):
			return true
		case !endsWord(before) && startsShare(after):
			return true
		case strings.HasPrefix(after, ".") && endsWord(before) && startsWord(after[1:]):
			return true
		}
		i++ // past what it escapes
	}
	return false
}

// startsShare reports what follows the first backslash of \\host, \\?\ or \\.\.
func startsShare(s string) bool {
	host, ok := strings.CutPrefix(s, `\`)
	return ok && (startsWord(host) || strings.HasPrefix(host, `?\`) || strings.HasPrefix(host, `.\`))
}

// endsInRoot reports whether a Windows path can start with the end of s.
func endsInRoot(s string) bool {
	if drive, ok := strings.CutSuffix(s, ":"); ok && drive != "" {
		last := len(drive) - 1
		return isLetter(rune(drive[last])) && (last == 0 || !isAlphanumeric(rune(drive[last-1])))
	}
	isVariable := len(s) > 2 && s[0] == '%' && s[len(s)-1] == '%' || strings.HasPrefix(s, "$env:")
	return isVariable || s == "." || s == ".." || s == "~"
}

// continuesPath reports whether word can be what follows a space in a path.
func continuesPath(word string) bool {
	folder, _, ok := strings.Cut(word, `\`)
	return ok && endsWord(strings.TrimSuffix(folder, ")"))
}
