package highlight

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

// marked returns code with each token as ‹k text›, where k stands for its kind.
func marked(l *Language, code string) string {
	const letters = " cs#knfh+-"
	var (
		out   strings.Builder
		state State
	)
	for line := range strings.SplitSeq(code, "\n") {
		var tokens []Token
		tokens, state = l.Scan(line, state)
		at := 0
		for _, t := range tokens {
			out.WriteString(line[at:t.Start] + "‹" + letters[t.Kind:][:1] + " " + line[t.Start:t.End] + "›")
			at = t.End
		}
		out.WriteString(line[at:] + "\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func unmarked(s string) string {
	parts := strings.Split(strings.ReplaceAll(s, "›", ""), "‹")
	for i := 1; i < len(parts); i++ {
		parts[i] = parts[i][2:]
	}
	return strings.Join(parts, "")
}

func TestEveryLanguageAndAliasIsTokenized(t *testing.T) {
	for names, want := range map[string]string{
		"bash sh shell zsh ksh":                "‹k if› x --done ${#a} \\\" ‹s 'a\\'› ‹c # it's›\ncat ‹s <<'EOF'›\n‹s it's›\n‹s EOF›\n‹n echo›",
		"c h":                                  "‹k #include› ‹s <a.h>›\n‹n int› c = ‹s '\"'› + ‹s '\\''›; ‹c /* a›\n‹c b */› ‹# 1.5e-3›",
		"cpp c++ cc cxx hpp":                   "‹k class› a1 = ‹s R\"(a\"b)\"›, ‹# 1›'‹# 000›;",
		"csharp c# cs":                         "‹k var› p = ‹s @\"C:\\\"›; ‹c // 경로›",
		"css":                                  "a:hover { ‹n font-size›: ‹# 10px›; } ‹n @media›",
		"dart":                                 "‹n @override› ‹k final› s = ‹s '''a›\n‹s b'''›;",
		"diff patch udiff":                     "‹f --- a›\n‹h @@ -1 +1 @@›\n‹- -old›\n‹+ +new›\n same",
		"docker dockerfile containerfile":      "‹k FROM› node:20 ‹k AS› b\n‹k CMD› [‹s \"a\"›]",
		"go golang":                            "‹k func› f() ‹n error› { x.len(‹s `a\\›\n‹s `›, ‹# 0xFE›-‹# 1›, ‹# nil›) }",
		"graphql gql":                          "‹k type› A { id: ‹n ID›! } ‹c # a›",
		"hcl terraform tf":                     "‹k resource› ‹s \"a\"› { ‹n n› = b == ‹# 1› }",
		"html htm vue":                         "<‹n p› ‹k id›=‹s \"a\"›>it's 1 < 2 ‹c <!-- a›\n‹c -->›<‹n script›>‹k let› a ‹c // b›</‹n script›>let",
		"ini cfg properties":                   "‹k [a]›\n‹n b.c› = http://d#e ‹c ; f›",
		"java":                                 "‹n @Test› ‹k public› ‹n void› f(‹s \"a\\\"b\"›)",
		"javascript js mjs cjs jsx react":      "‹k const› r = ‹s /['/]/›, q = a / b / ‹# 2›; <p>it's</p>",
		"json jsonc jsonl":                     "{‹n \"a\"›:[‹s \"b\"›, ‹# 1›, ‹# null›]}",
		"kotlin kt kts":                        "‹k val› a ‹c /* /* b */ c */› = ‹# 1›..‹# 2›",
		"lua":                                  "‹k local› a ‹c --[[ b›\n‹c ]]› = ‹s [[c]]› ‹c -- d›",
		"makefile make":                        "‹n all›: a\n    ‹n echo› ‹s \"b\"›",
		"php":                                  "‹k echo› $class . ‹s <<<EOT›\n‹s a›\n‹s EOT;›\n‹# NULL›",
		"powershell ps1 pwsh":                  "‹n Write-Host› ‹s \"C:\\\"› ‹c <# a #>›",
		"protobuf proto":                       "‹k repeated› ‹n string› a = ‹# 1›;",
		"python py python3":                    "‹k def› 함수if(): ‹s \"\"\"a›\n\n‹s # b\"\"\"› f‹s 'c›\n‹# None›",
		"r":                                    "a <- ‹n data.frame›(‹# NA›) ‹c # b›",
		"ruby rb":                              "‹k def› a = b << c ‹k end›\n‹c =begin›\n‹c =end›",
		"rust rs":                              "‹k fn› f<'a>(s: &'a ‹n str›) { ‹s r#\"a\"b\"#›; ‹s '한'› }",
		"sql mysql postgres postgresql sqlite": "‹k SELECT› ‹s 'it''s'› ‹k from› t ‹c -- a›",
		"swift":                                "‹k guard› ‹k let› a = ‹# nil›",
		"toml":                                 "‹k [a.b]›\n‹n c-d› = ‹s 'e\\'› ‹c # f›",
		"typescript ts tsx":                    "‹k interface› A { b: ‹n string› }",
		"xml svg":                              "<?‹n xml› ‹k v›=‹s '1'›?><‹n style›/>‹s <![CDATA[<a>]]>›",
		"yaml yml":                             "- ‹n runs-on›: it's http://a#b 2024-01-31 ‹# 3› ‹c # c›",
	} {
		for name := range strings.FieldsSeq(names) {
			if got := marked(For(name), unmarked(want)); got != want {
				t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
			}
		}
	}
}

func TestTokensCutAnyTextCleanly(t *testing.T) {
	pieces := strings.Fields(`" ' \ / * # < > << - : = @ [ ] ( . 1 e if 한 EOF """ /* */ <!-- <script> </script> <a`)
	pieces = append(pieces, " ", "\n", "`")
	random := rand.New(rand.NewPCG(1, 0))
	for name := range byName() {
		for range 200 {
			var code strings.Builder
			for range 12 {
				code.WriteString(pieces[random.IntN(len(pieces))])
			}
			if got := marked(For(name), code.String()); !utf8.ValidString(got) || unmarked(got) != code.String() {
				t.Fatalf("%s: %q became %q", name, code.String(), got)
			}
		}
	}
}
