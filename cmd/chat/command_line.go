package main

import (
	"net/url"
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
		if masked := keys.Replace(arg); masked != arg && !strings.ContainsAny(arg, "$`!") {
			words = append(words, `"`+strings.NewReplacer(`"`, `\"`, `\`, `\\`).Replace(masked)+`"`)
		} else {
			words = append(words, shellWord(withoutCredentials(masked)))
		}
	}
	return history.ReplaceControls(strings.Join(words, " "))
}

func withoutCredentials(arg string) string {
	const mask = "xxxxx"
	u, err := url.Parse(arg)
	if err != nil || u.Host == "" {
		return arg
	}
	masked, query := false, u.Query()
	if u.User != nil {
		u.User, masked = url.User(mask), true
	}
	for name := range query {
		if !strings.Contains(name, "version") { // as Azure's api-version
			query.Set(name, mask)
			u.RawQuery, masked = query.Encode(), true
		}
	}
	if masked {
		return u.String()
	}
	return arg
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
