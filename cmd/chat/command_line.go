package main

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"daehwa/chat/history"
)

// givenFlags returns the flags of this run that a later one should have too.
func givenFlags(cmd *cobra.Command) (args []string) {
	cmd.Flags().Visit(func(f *pflag.Flag) {
		switch {
		case slices.Contains([]string{"continue", "resume", "file"}, f.Name):
		case f.NoOptDefVal == "":
			args = append(args, "--"+f.Name, f.Value.String())
		case f.NoOptDefVal == f.Value.String():
			args = append(args, "--"+f.Name)
		}
	})
	return args
}

// commandLine returns chat's args as a shell takes them. A key stands as its
// variable, and a URL's other credentials are masked.
func commandLine(args []string) string {
	keys := history.Keys()
	words := []string{shellWord(os.Args[0])}
	for _, arg := range args {
		masked := keys.Replace(arg)
		expands := masked != arg && !strings.ContainsAny(arg, "$`!") // so each $ is a key's
		if masked = withoutCredentials(masked, expands); expands {
			words = append(words, `"`+strings.NewReplacer(`"`, `\"`, `\`, `\\`).Replace(masked)+`"`)
		} else {
			words = append(words, shellWord(masked))
		}
	}
	return history.ReplaceControls(strings.Join(words, " "))
}

// withoutCredentials masks the user and the query's values of a URL in arg, which may
// be --flag=URL. With keepsVariables, a password or a value such as $KEY stays.
func withoutCredentials(arg string, keepsVariables bool) string {
	const mask = "xxxxx"
	scheme, rest, isURL := strings.Cut(arg, "://")
	if !isURL || strings.ContainsFunc(arg, unicode.IsSpace) {
		return arg
	}
	isVariable := func(s string) bool { return keepsVariables && strings.HasPrefix(s, "$") }
	address, query, hasQuery := strings.Cut(rest, "?")
	host, _, _ := strings.Cut(address, "/")
	if at := strings.LastIndexByte(host, '@'); at >= 0 {
		if secret := host[strings.IndexByte(host[:at], ':')+1 : at]; !isVariable(secret) {
			address = mask + address[at:]
		}
	}
	if !hasQuery {
		return scheme + "://" + address
	}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		if !isVariable(value) && !strings.Contains(name, "version") { // as Azure's api-version
			pairs[i] = name + "=" + mask
		}
	}
	return scheme + "://" + address + "?" + strings.Join(pairs, "&")
}

func shellWord(arg string) string {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:=@+,", r) && r != os.PathSeparator
	}
	switch {
	case arg != "" && !strings.ContainsFunc(arg, isSpecial):
		return arg
	case runtime.GOOS == "windows":
		return `"` + strings.ReplaceAll(arg, `"`, `""`) + `"`
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
