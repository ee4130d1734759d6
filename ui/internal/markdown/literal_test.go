package markdown

import (
	"strings"
	"testing"
)

func TestLiteralTextKeepsEveryCharacter(t *testing.T) {
	for _, literal := range []string{
		`C:\work\.cache\_tmp`, `\\host\share`, `\\host`, `\\?\C:\a`, `\\.\pipe\_x_`, `\\10.0.0.1\c$\#1`, `D:\`, `C:\\a\\b`,
		`C:\Program Files (x86)\_app\`, `.\_build`, `..\..\.git`, `%APPDATA%\.config`, `src\_gen\a.c`, `work\.cache`,
		`C:\logs\*.txt and D:\*`, `C:\사용자\_임시_\[1]`, `HKLM\SOFTWARE\{1F}`, `^\d+\.\d*\s*$`,

		"src/__main__.py", "__init__", "__radd__ or __post_init__", "__own__()", "__own__ = 1", "a/__own__/b", "__own__.py", "**/a,**/b",
		"a.__class__.__name__", "__FILE__ and __LINE__", "src/_a_/b", "_a_.py", "a._x and b_", "_private_name and class_",
		"*.go and *.py", "*.c,*.h", "*.*", "src/**/*.go", "**/*.ts and lib/**", "a/*/b/*/c", "*_test.go and tmp_*", "^(.*)-(.*)$",
		"handlers[i](x)", "m[i][j](a, b)", "COUNT(*), MAX(*)", "f(*args, **kwargs)", "010-****-****", "홍*동, 김*수", "/* a */",

		"a*b*c", "width*height*depth", "가로*세로*높이", "5*x + 3*y", "(a+b)*(c+d)*(e)", "a[i]*b[j]*c", "*p = a*b", "α*β*γ",
		"x**2 + y**2", "a**b**c", "(a)**n + (b)**n", "10**-3 or 10**-6",

		`$x_{1} \, y_{2}$`, `$a*b$ and $c*d$`, `$\{a\}_i$의 $b^*$`, `$ \{ x \} $`, `$f[x](y) &lt; z$`, `$\$5 \; \%$`, `$\{n\}$th`,
		`$$ a \\ *b* $$`, `\(x\)`, `\( a_{1} \! b_{2} \)`, `\[x\]`, `\[ a \]`, `\[\|a\|_2\]`,
	} {
		for source, want := range map[string]string{
			"§":            "§",
			"see §\nnext":  "see §\nnext",
			"- (§), **b**": "• (§), b",
			"> *a* § 입니다":  "│ a § 입니다",
		} {
			source, want = strings.ReplaceAll(source, "§", literal), strings.ReplaceAll(want, "§", literal)
			if got := screen(source, 200); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}

func TestFormulasOfSeveralLines(t *testing.T) {
	for _, text := range []string{
		"$$\na \\\\\n- b\n+ c\n===\n# d\n$$",
		"\\[\n  a_1 \\, b_2\n  * c\n\\]",
		"$$\\begin{aligned}\na &= b \\\\\n- c\n\\end{aligned}$$",
		"\\begin{cases}\na \\\\\n\\end{cases}",
		"so $$\na \\\\\n\\, b\n$$",
	} {
		if got := screen(text+"\n\n*a*", 80); got != text+"\n\na" {
			t.Errorf("got\n%s\nwant\n%s", got, text)
		}
	}
}

func TestMarkdownStillRendersBesideLiterals(t *testing.T) {
	for _, row := range [][2]string{
		{`\*a\* snake\_case 1\. \# a\\b \[see above\] \[1\] \$5 \_\_a\_\_`, `*a* snake_case 1. # a\b [see above] [1] $5 __a__`},
		{"$5 and *only* $10", "$5 and only $10"},
		{"5$ *or* 6$, **$5**-**$10**", "5$ or 6$, $5-$10"},
		{"**$HOME**:**$PATH** **${A}**", "$HOME:$PATH ${A}"},
		{"`$a` *b* `c$`", "`$a` b `c$`"},
		{"$$ is *the* shell\n- a", "$$ is the shell\n\n• a"},
		{"\\[[a](u)] *b\\_c*", "[a (u)] b_c"},
		{"Equal**f**, x=_y_ ✅*z*", "Equalf, x=y ✅z"},
		{"$$\nx\n\n*never closed*", "$$\nx\n\nnever closed"},
		{"$$\nx\n$$\n*a*", "$$\nx\n$$\n\na"},
		{`**C:\work\** *D:\a* **$x_1$**는`, `C:\work\ D:\a $x_1$는`},
		{"**src/** **/help** **.env**", "src/ /help .env"},
		{"**a**/**b** **src/**/*.go**", "a/b src/**/*.go"},
		{"**__init__** __bold__ __a b__", "__init__ bold a b"},
		{"un**believ**able **B**old", "unbelievable Bold"},
		{"**굵게**는 가**나**다 *기울임*을 这是*斜体*字", "굵게는 가나다 기울임을 这是斜体字"},
		{`(*a*), "*b*"—*c*. *Done.* *a*-b`, `(a), "b"—c. Done. a-b`},
		{"**API**(Application) **v**2", "API(Application) v2"},
		{"see[1](https://h) _a_, **_b_**", "see1 (https://h) a, b"},
		{"\ufdd0 *a*", "\ufffd a"},
		{"|$|x|$|b|\n|-|-|\n|$\\|y\\|$|\\||", "$|x|$   │ b\n────────┼──\n$\\|y\\|$ │ |"},
	} {
		source, want := row[0], row[1]
		if got := screen(source, 200); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", source, got, want)
		}
	}
}
