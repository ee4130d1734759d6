package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/sample"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Make a sample project that converts as it stands",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := append(args, ".")[0]
			if err := sample.Write(dir); err != nil {
				return err
			}
			in := func(name string) string { return shellWord(filepath.Join(dir, name)) }
			cmd.PrintErrf("Made a sample project in %s. Convert it with:\n", dir)
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "testgen convert %s --config %s --target simva --target capl -o %s\n", in(sample.Workbook), in(project.ConfigFile), in("out"))
			return err
		},
	}
}

func shellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	if strings.ContainsAny(path, " \t\n'\"$`&;|<>()*?[]{}#~!") {
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return path
}
