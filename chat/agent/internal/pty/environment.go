package pty

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// environment returns ours, changed for a UTF-8 terminal with no pager, and then by
// extra as [Start] describes.
func environment(extra []string) []string {
	var env []string
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); name != "COLUMNS" && name != "LINES" && !slices.Contains(extra, name) {
			env = append(env, pair)
		}
	}
	env = append(env, "TERM=xterm-256color")
	for _, pager := range []string{"", "GIT_", "MAN", "GH_", "PSQL_", "SYSTEMD_", "AWS_", "BAT_"} {
		env = append(env, pager+"PAGER=cat")
	}
	isName := func(pair string) bool { return !strings.Contains(pair, "=") }
	return slices.DeleteFunc(slices.Concat(env, utf8Locale(), extra), isName)
}

// utf8Locale overrides a locale in which readline takes Hangul for editing keys.
func utf8Locale() []string {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		value := strings.ToLower(os.Getenv(name))
		switch isUTF8 := strings.Contains(value, "utf-8") || strings.Contains(value, "utf8"); {
		case value == "":
		case isUTF8 && installed(os.Getenv(name)):
			return nil
		case name == "LC_ALL":
			return []string{"LC_ALL=" + locale}
		default:
			return []string{"LC_CTYPE=" + locale}
		}
	}
	return []string{"LC_CTYPE=" + locale}
}

// installed reports false for a locale that glibc surely lacks, as in a container.
func installed(locale string) bool {
	const dir = "/usr/lib/locale/"
	exists := func(name string) bool {
		_, err := os.Stat(dir + name)
		return err == nil
	}
	language, _, _ := strings.Cut(locale, ".")
	return !exists("C.utf8") || exists("locale-archive") || exists(language+".utf8") || exists(locale)
}
