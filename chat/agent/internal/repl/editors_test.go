//go:build linux && itest

package repl

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"daehwa/chat/internal/chattest"
)

// wantAtEveryColumn types lines that end on each side of the margin, and far past
// it. Both formats take the text.
func (p *program) wantAtEveryColumn(command, reply string) {
	p.t.Helper()
	for n := columns - len(command) - 24; n < columns+2; n++ {
		text := strings.Repeat("x", n%2) + strings.Repeat("한", n/2)
		p.want(fmt.Sprintf(command, text), fmt.Sprintf(reply, text))
	}
	text := strings.Repeat("가 b", 150)
	p.want(fmt.Sprintf(command, text), fmt.Sprintf(reply, text))
}

func TestRealIRB(t *testing.T) {
	p := run(t, "irb")
	if notes := p.late.Notes(); notes != "" {
		t.Errorf("got the banner %q", notes)
	}
	p.want("1 + 1", "=> 2")
	p.want("", "")
	p.want(`puts "첫째", "", "\t둘째"`, "첫째\n\n\t둘째\n=> nil")
	p.want(`print "a"`, "a=> nil")
	p.want("def f", "").See(t, "waits for the rest")
	p.want("  42", "")
	p.want("end", "=> :f")
	p.want("[1, 2].each do |n|\n  puts n\nend\nf", "1\n2\n=> [1, 2]\n=> 42")
	p.want(`puts "a\n\tb"; "abc".upcase`, "a\n\tb\n=> \"ABC\"") // with a menu of completions open
	p.want(`puts "a"; sleep 0.4; puts "b"`, "a\nb\n=> nil")
	p.want("puts <<E\n가\n\nb\nE", "가\n\nb\n=> nil")
	p.wantAtEveryColumn(`puts "%s"`, "%s\n=> nil")
	p.interrupt(`puts "sleep" + "ing"; sleep 100`, "sleeping")
	p.want("f", "=> 42")

	for _, flag := range []string{"--nomultiline", "--simple-prompt"} {
		run(t, "irb", flag).want("def f\n  1\nend", "=> :f")
	}
}

// wantShell checks what any shell does, at whatever prompt it has.
func (p *program) wantShell() {
	p.t.Helper()
	p.want("echo 안녕; echo; echo b", "안녕\n\nb")
	p.want("echo; echo b", "\nb")
	p.want(`printf '\033[A\033[Kup\n'`, "up")
	p.want("true", "")
	p.want("", "")
	p.want("printf '끝 100%%'", "끝 100%")
	p.want("printf 'a  '\nprintf b", "a  \nb")
	p.want("echo a; sleep 0.2; echo b", "a\nb")
	p.wantAtEveryColumn("printf '%s'", "%s")
}

func TestRealFish(t *testing.T) {
	p := run(t, "fish")
	for _, setup := range []string{
		"true",
		`function fish_prompt; echo; echo 위 $PWD; echo -n '❯ '; end; function fish_right_prompt; echo 12:00; end`,
	} {
		p.want(setup, "")
		p.wantShell()
		p.want("if true", "").See(t, "waits for the rest")
		p.want("echo a", "")
		p.want("end", "a")
		p.want("for i in 1 2\n\techo $i\nend\necho '가\n나'", "1\n2\n가\n나")

		w := new(chattest.Writer)
		if err := p.turn(w, "echo a) b"); err != nil || !strings.HasPrefix(w.Reply(), "fish: Unexpected ')'") || !strings.HasSuffix(w.Reply(), "^") {
			t.Errorf("a syntax error gave %q and %v", w.Reply(), err)
		}
		p.want("echo next", "next")
	}
}

func TestRealZsh(t *testing.T) {
	p := run(t, "zsh", "-f")
	for _, setup := range []string{
		"true",
		`PS1=$'\n위 %~\n%B❯%b '; RPS1=%T; PROMPT_EOL_MARK='<eol>'`,
		`zle-line-finish() { PS1='> '; zle reset-prompt }; zle -N zle-line-finish; precmd() { PS1=$'%~\n%~\n> ' }`, // transient
	} {
		p.want(setup, "")
		p.wantShell()
		p.want("for i in 1 2; do if true; then", "").See(t, "waits for the rest")
		p.want("echo $i; fi; done", "1\n2")
		p.want("cat <<E\n\t가\nE", "\t가")
	}
	p = run(t, "zsh", "-f")
	p.want("autoload -U promptinit; promptinit; prompt adam2", "") // it covers an unfinished line
	p.want("printf a", "a")
}

func TestRealBashPrompts(t *testing.T) {
	p := bash(t)
	p.want(`PS1='\n\[\e7\e[110G\t\e8\]위 \w\n\$ '`, "")
	p.wantShell()
	p.want("cat <<E\n>\nE", ">")
}

func TestRealLinesAtTheMargin(t *testing.T) {
	p := run(t, "python3")
	p.want(`print("\033[A\033[Kup")`, "up")
	p.wantAtEveryColumn(`print("%s")`, "%s")
	run(t, "node").wantAtEveryColumn(`console.log("%s")`, "%s\nundefined")
}

func TestRealIPython(t *testing.T) {
	for _, editor := range []string{"--simple-prompt", "--no-simple-prompt"} {
		p := run(t, "ipython3", editor)
		p.want("1 + 1", "Out[1]: 2")
		p.want("x = '한글'\ny = 2\nprint(x, y)", "한글 2")
		p.want("print('a', end='')", "a")
		p.want("for i in range(2):", "").See(t, "waits for the rest")
		p.want("    print(i)", "")
		p.want("", "0\n1")
		p.want("def f():\n    x = 2\n    return x\nprint(f())", "2")
		p.want("!echo 안녕", "안녕")
		p.wantAtEveryColumn(`print("%s")`, "%s")
	}
	run(t, "ipython3").want("def f():\n    x = 2\n\n    return x\nf()", "Out[2]: 2")
}

// postgres starts a scratch cluster that has only a Unix socket, and returns its folder.
func postgres(t *testing.T) string {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	dir, err := os.MkdirTemp("", "pg") //nolint:usetesting // the parent of t.TempDir is closed to other users
	if len(found) == 0 || err != nil {
		t.Fatalf("found %q of PostgreSQL's initdb; error %v", found, err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	attributes := new(syscall.SysProcAttr)
	if nobody := 65534; os.Geteuid() == 0 { // it refuses to run as root
		attributes.Credential = &syscall.Credential{Uid: uint32(nobody), Gid: uint32(nobody)}
		if err := os.Chown(dir, nobody, nobody); err != nil {
			t.Fatal(err)
		}
	}
	control := func(program string, args ...string) {
		cmd := exec.Command(filepath.Join(filepath.Dir(found[0]), program), append(args, "-D", dir)...)
		cmd.Dir, cmd.SysProcAttr = dir, attributes
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", program, err, output)
		}
	}
	control("initdb", "--no-sync", "--no-locale", "-E", "UTF8", "-A", "trust", "-U", "me")
	control("pg_ctl", "start", "-l", "log", "-o", "-h '' -k "+dir)
	t.Cleanup(func() { control("pg_ctl", "stop", "-m", "immediate") })
	return dir
}

func TestRealPsql(t *testing.T) {
	p := run(t, "psql", "-h", postgres(t), "-U", "me", "postgres")
	p.want("select '김' as 이름;", " 이름 \n------\n 김\n(1 row)\n")
	p.want(`\pset tuples_only on \pset format unaligned`, "Output format is unaligned.")
	p.want("begin;", "BEGIN")
	p.want("select 1,\n\t'a\nb'", "1|a\nb")
	p.want("select (", "").See(t, "waits for the rest")
	p.want("2);", "2")
	p.want(`\set PROMPT1 '%n@%/\n%R%x%# '`, "")
	p.want(`\echo -n 끝`, "끝")
	p.want("select 'a' from pg_sleep(0.3);", "a")
	p.want("select 1 from generate_series(1, 200);", strings.TrimSpace(strings.Repeat("1\n", 200)))
	p.wantAtEveryColumn("select '%s';", "%s")
}
