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
			convert := func(targets string) string {
				return fmt.Sprintf("testgen convert %s --config %s %s -o %s", in(sample.Workbook), in(project.ConfigFile), targets, in("out"))
			}
			cmd.PrintErrf("Made a sample project in %s. Run its cases against its simulated ECU with:\n%s\npip install -r %s\npytest %s\n\n",
				dir, convert("--target pytest"), in("out/requirements.txt"), in(""))
			cmd.PrintErrln("Or convert it for SIMVA and CANoe with:")
			_, err := fmt.Fprintln(cmd.OutOrStdout(), convert("--target simva --target capl"))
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
