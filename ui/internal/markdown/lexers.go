package markdown

import (
	"embed"
	"encoding/xml"
	"fmt"
	"sync"

	"github.com/alecthomas/chroma/v2"
)

// definitions stands in for chroma's lexers package, which is slow to start.
//
//go:embed lexers/*.xml
var definitions embed.FS

// lexers holds those that have been used, by file.
var lexers sync.Map

// lexerFor returns nil for a language that is not highlighted.
func lexerFor(language string) chroma.Lexer {
	file := lexerFile(language)
	if lexer, ok := lexers.Load(file); ok {
		return lexer.(chroma.Lexer)
	}
	lexer, err := loadLexer(file, chroma.NewLexerRegistry())
	if err != nil {
		return nil
	}
	lexers.Store(file, lexer)
	return lexer
}

func loadLexer(file string, registry *chroma.LexerRegistry) (chroma.Lexer, error) {
	data, err := definitions.ReadFile("lexers/" + file + ".xml")
	if err != nil {
		return nil, err
	}
	var definition struct {
		Config chroma.Config `xml:"config"`
		Rules  chroma.Rules  `xml:"rules"`
	}
	if err := xml.Unmarshal(data, &definition); err != nil {
		return nil, fmt.Errorf("lexer %s: %w", file, err)
	}
	// With a token from every rule, no loop of rules escapes the deadline.
	for _, rules := range definition.Rules {
		for i := range rules {
			if rules[i].Type == nil {
				rules[i].Type = chroma.Text
			}
		}
	}
	lexer, err := chroma.NewLexer(&definition.Config, func() chroma.Rules { return definition.Rules })
	if err == nil {
		_, err = lexer.Rules() // compiles them now, outside the time budget
	}
	if err != nil {
		return nil, fmt.Errorf("lexer %s: %w", file, err)
	}
	for _, nested := range nestedLexers(file) {
		if _, err := loadLexer(nested, registry); err != nil {
			return nil, err
		}
	}
	return registry.Register(lexer), nil
}

// nestedLexers returns the files to which a definition hands parts of the code.
func nestedLexers(file string) []string {
	switch file {
	case "html":
		return []string{"css", "javascript"}
	case "docker":
		return []string{"bash", "json"}
	case "makefile":
		return []string{"bash"}
	}
	return nil
}

func lexerFile(language string) string {
	switch language {
	case "sh", "shell", "zsh", "ksh":
		return "bash"
	case "h":
		return "c"
	case "c++", "cc", "cxx", "hpp":
		return "cpp"
	case "c#", "cs":
		return "csharp"
	case "dockerfile", "containerfile":
		return "docker"
	case "golang":
		return "go"
	case "gql":
		return "graphql"
	case "terraform", "tf":
		return "hcl"
	case "htm", "vue":
		return "html"
	case "cfg", "properties":
		return "ini"
	case "js", "mjs", "cjs":
		return "javascript"
	case "jsonc", "jsonl":
		return "json"
	case "kt", "kts":
		return "kotlin"
	case "make":
		return "makefile"
	case "ps1", "pwsh":
		return "powershell"
	case "proto":
		return "protobuf"
	case "py", "python3":
		return "python"
	case "jsx":
		return "react"
	case "rb":
		return "ruby"
	case "rs":
		return "rust"
	case "mysql", "postgres", "postgresql", "sqlite":
		return "sql"
	case "ts", "tsx":
		return "typescript"
	case "svg":
		return "xml"
	case "yml":
		return "yaml"
	}
	return language
}
