package markdown

import (
	"slices"
	"strings"
	"sync"
)

// specialNames are those that Python, its tools and JavaScript write as __name__.
var specialNames = sync.OnceValue(func() []string {
	names := strings.Fields(`
		init new del call repr str bytes format hash bool len iter next reversed contains missing dir sizeof
		lt le eq ne gt ge cmp neg pos abs invert int float complex index round trunc floor ceil nonzero unicode
		getitem setitem delitem getattr getattribute setattr delattr get set delete buffer fspath
		enter exit aenter aexit aiter anext await copy deepcopy replace reduce getstate setstate getnewargs
		instancecheck subclasscheck subclasshook subclasses prepare metaclass abstractmethods
		main name qualname module package file path spec loader cached doc all dict slots weakref class bases base mro
		annotations defaults kwdefaults code closure globals func self wrapped signature origin args
		cause context traceback notes builtins builtin debug import future pycache version author license
		array table tablename abstract proto tests mocks snapshots fixtures typename attribute asm inline`)
	for op := range strings.FieldsSeq("add sub mul matmul div truediv floordiv mod divmod pow lshift rshift and or xor") {
		names = append(names, op, "r"+op, "i"+op)
	}
	return names
})

// maskNames masks the underscores of names such as __init__.
func maskNames(source string) string {
	if !strings.Contains(source, "__") {
		return source
	}
	var out strings.Builder
	for at := 0; at < len(source); {
		end := max(len(source)-len(strings.TrimLeftFunc(source[at:], isInName)), at+1)
		word := source[at:end]
		if isSpecialName(word, source[end:]) {
			word = mask(word, "_")
		}
		out.WriteString(word)
		at = end
	}
	return out.String()
}

// isSpecialName tells __init__, __FILE__, __post_init__ and __f__() from __bold__.
func isSpecialName(word, after string) bool {
	name := strings.Trim(word, "_")
	if len(name) < 2 || word != "__"+name+"__" {
		return false
	}
	isUsed := strings.HasPrefix(after, "(") || strings.HasPrefix(strings.TrimPrefix(after, " "), "=")
	return isUsed || strings.Contains(name, "_") || name == strings.ToUpper(name) || slices.Contains(specialNames(), name)
}

// maskSubscripts masks the bracket of handlers[i](x), which is no link.
func maskSubscripts(source string) string {
	var out strings.Builder
	for {
		head, tail, ok := strings.Cut(source, "](")
		if !ok {
			return out.String() + source
		}
		open := strings.LastIndexByte(head, '[')
		followsName := open > 0 && (isAlphanumeric(rune(head[open-1])) || head[open-1] == ']')
		if followsName && !startsAddress(tail) {
			head = head[:open] + mask(head[open:], "[")
		}
		out.WriteString(head + "](")
		source = tail
	}
}

func startsAddress(s string) bool {
	if end := strings.IndexAny(s, " ()"); end >= 0 {
		s = s[:end]
	}
	return strings.ContainsAny(s, "/#")
}
