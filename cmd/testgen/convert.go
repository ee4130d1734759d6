package main

import (
	"errors"

	"github.com/spf13/cobra"

	"daehwa/cmd/internal/cli"
	"daehwa/cmd/testgen/internal/project"
)

func convertCommand(bench *benchFlags) *cobra.Command {
	var job project.Job
	var preconditions project.Preconditions
	cmd := &cobra.Command{
		Use:   "convert SHEET...",
		Short: "Write the script for some sheets",
		Long: `Write the script for some sheets: .xlsx, CSV, TSV, Markdown or Gherkin.

The exit status is 3 if it was written with steps left unconverted.`,
		Example: `  testgen convert cases.xlsx --signals signals.py --macros macros.py -o test_cases.py
  testgen convert cases.xlsx --target simva --target capl -o out
  testgen convert cases.xlsx --target pytest -o out
  testgen convert cases.xlsx --target 'exec:python3 gherkin.py' -o cases.feature`,
		RunE: func(cmd *cobra.Command, sheets []string) error {
			if job.Sheets, job.Stdout = sheets, cmd.OutOrStdout(); len(sheets) == 0 {
				return cli.Usage(errors.New("name a sheet to convert"))
			}
			if err := errors.Join(job.Validate(), preconditions.Validate()); err != nil {
				return cli.Usage(err)
			}
			log := newLog()
			defer log.clear()
			p, err := bench.open(log)
			if err != nil {
				return err
			}
			defer p.Close()
			if cmd.Flags().Changed("preconditions") {
				p.Preconditions = preconditions
			}
			outcome, err := p.Convert(cmd.Context(), job)
			if err != nil {
				return err
			}
			for _, line := range outcome.Summary() {
				log.Line(line)
			}
			if outcome.Unconverted > 0 {
				return unconverted
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&job.Targets, "target", []string{"simva"}, "write for `TARGET`: simva, capl, pytest, ir or exec:COMMAND; repeatable")
	flags.StringVarP(&job.Output, "output", "o", "", "write to `PATH`, a folder if there are several targets (default standard output)")
	flags.StringVar(&job.Report, "report", "", "also write a report to `FILE`, which ends in .html or .json")
	flags.StringVar((*string)(&preconditions), "preconditions", string(project.Warn), "for a missing precondition, `CHOICE`: warn, fix or off")
	flags.BoolVar(&job.Force, "force", false, "replace a file that was edited by hand, and keep it as NAME.bak")
	_ = cmd.RegisterFlagCompletionFunc("target", cobra.FixedCompletions(append([]string{project.PluginPrefix}, project.BuiltinTargets...), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}
