// Testgen turns automotive test-case sheets into test scripts.
package main

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"daehwa/cmd/internal/cli"
	"daehwa/cmd/testgen/internal/project"
)

// unconverted is the exit status of a script that was written with steps left over.
const unconverted = cli.Exit(3)

func main() {
	// A compiler makes much garbage: collect it late, but within a budget.
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(380 << 20)
	}
	os.Exit(cli.Execute(rootCommand()))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "testgen",
		Short: "Turn test-case sheets into SIMVA and CAPL scripts",
		Long: `Turn automotive test-case sheets into SIMVA and CAPL scripts. A step that is not
understood in full is never guessed: it is marked, and its case cannot pass.

Start with: testgen init demo`,
	}
	var bench benchFlags
	bench.register(root)
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(convertCommand(&bench), explainCommand(&bench), reviewCommand(&bench), searchCommand(&bench), initCommand(), cli.CompletionCommand())
	return root
}

// benchFlags say where the signals and macros are.
type benchFlags struct {
	config          string
	signals, macros []string
}

func (b *benchFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&b.config, "config", "", "read the settings from `FILE` (default testgen.yaml, if there is one)")
	flags.StringArrayVar(&b.signals, "signals", nil, "a `FILE` of signals: signals.py, DBC, system variables, CSV or .xlsx; repeatable")
	flags.StringArrayVar(&b.macros, "macros", nil, "a `PATH` of macros: Python, CAPL or a folder; repeatable")
}

// open opens the project, in whose configuration a flag replaces its setting.
func (b *benchFlags) open(log project.Log) (*project.Project, error) {
	config, err := project.LoadConfig(b.config)
	if err != nil {
		return nil, err
	}
	if b.signals != nil {
		config.Signals = b.signals
	}
	if b.macros != nil {
		config.Macros = b.macros
	}
	return project.Open(config, log)
}
