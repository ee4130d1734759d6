package project

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"daehwa/chat"
	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/plan/timing"
	"daehwa/cmd/testgen/internal/read/sheet"
	"daehwa/cmd/testgen/internal/write/target/capl"
	"daehwa/cmd/testgen/internal/write/target/irjson"
	"daehwa/cmd/testgen/internal/write/target/pytest"
)

// ConfigFile makes its folder a project.
const ConfigFile = "testgen.yaml"

const configVersion = 1

// A Config is what testgen.yaml holds. Its paths are relative to that file.
type Config struct {
	Version  int           `yaml:"version"`
	Signals  Paths         `yaml:"signals"`
	Macros   Paths         `yaml:"macros"`
	Glossary Paths         `yaml:"glossary"`
	Phrases  Paths         `yaml:"phrases"`
	Columns  sheet.Columns `yaml:"columns"`
	Defaults bind.Defaults `yaml:"defaults"`
	Targets  Targets       `yaml:"targets"`

	Diagnostics *pytest.Diagnostics `yaml:"diagnostics"`
	IR          irjson.Version      `yaml:"ir"` // for --target ir and plugins

	DUT    []string        `yaml:"dut"` // the ECUs under test
	Timing timing.Settings `yaml:"timing"`
	Hex    bind.Hex        `yaml:"hex"`

	Approved      string        `yaml:"approved"`
	Ontology      Paths         `yaml:"ontology"`
	Preconditions Preconditions `yaml:"preconditions"`
	LLM           *Model        `yaml:"llm"`
	Embedding     *Model        `yaml:"embedding"`

	// Dir is the project's folder, or "" outside a project.
	Dir string `yaml:"-"`
}

// Preconditions says what to do about one that a case lacks.
type Preconditions string

// The choices.
const (
	Warn Preconditions = "warn"
	Fix  Preconditions = "fix"
	Off  Preconditions = "off"
)

// Validate reports any other choice.
func (p Preconditions) Validate() error {
	if p != Warn && p != Fix && p != Off {
		return fmt.Errorf("preconditions can be warn, fix or off, not %q", string(p))
	}
	return nil
}

// A Model is an llm.Config as the file has it.
type Model struct {
	Type          llm.Type      `yaml:"type"`
	Model         string        `yaml:"model"`
	BaseURL       string        `yaml:"base_url"`
	MaxTokens     int           `yaml:"max_tokens"`
	ContextTokens int           `yaml:"context_tokens"`
	Threads       int           `yaml:"threads"`
	Timeout       time.Duration `yaml:"timeout"`
}

// Targets adjust the adapters.
type Targets struct {
	SIMVA Mapped `yaml:"simva"`
	CAPL  CAPL   `yaml:"capl"`
	Exec  Plugin `yaml:"exec"`
}

// Mapped names a target's own registry.
type Mapped struct {
	Map string `yaml:"map"`
}

// CAPL adjusts that target.
type CAPL struct {
	Mapped `yaml:",inline"`
	Form   capl.Form `yaml:"form"`
}

// Plugin adjusts any exec: target.
type Plugin struct {
	Timeout time.Duration `yaml:"timeout"`
}

// Paths is a list, or one path.
type Paths []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (p *Paths) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*p = Paths{node.Value}
		return nil
	}
	return node.Decode((*[]string)(p))
}

// LoadConfig reads path. If that is "", it reads testgen.yaml, if there is one.
func LoadConfig(path string) (Config, error) {
	c := Config{Version: configVersion, Approved: "approved.txt", Preconditions: Warn, Defaults: bind.Defaults{Within: 1, Throughout: 1, Tolerance: 0.05}}
	c.Timing.Press = 0.2
	optional := path == ""
	if optional {
		path = ConfigFile
	}
	text, err := readText(path)
	if optional && errors.Is(err, fs.ErrNotExist) {
		return c, nil
	} else if err != nil {
		return c, err
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	switch err := decoder.Decode(&c); {
	case c.Version > configVersion:
		return c, fmt.Errorf("%s has version %d: use a newer testgen", path, c.Version)
	case err != nil && !errors.Is(err, io.EOF):
		return c, fmt.Errorf("%s: %s", path, yamlFault(err))
	}
	if err := c.validate(); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	c.Dir = filepath.Dir(path)
	c.Approved = c.Path(c.Approved)
	for _, paths := range []Paths{c.Signals, c.Macros, c.Glossary, c.Phrases, c.Ontology} {
		for i := range paths {
			paths[i] = c.Path(paths[i])
		}
	}
	c.Targets.SIMVA.Map, c.Targets.CAPL.Map = c.Path(c.Targets.SIMVA.Map), c.Path(c.Targets.CAPL.Map)
	return c, nil
}

func (c Config) validate() error {
	const day = 24 * 60 * 60
	for _, seconds := range []float64{c.Defaults.Within, c.Defaults.Throughout, c.Defaults.Tolerance} {
		if seconds <= 0 || seconds > day || math.IsNaN(seconds) {
			return errors.New("the defaults are times in seconds, above 0 and at most a day")
		}
	}
	if err := errors.Join(c.IR.Validate(), c.Diagnostics.Validate(), c.Targets.CAPL.Form.Validate()); err != nil {
		return err
	}
	if t := c.Timing; !(min(t.Settle, t.Dwell) >= 0 && t.Press > 0 && max(t.Settle, t.Dwell, t.Press) <= day) {
		return errors.New("timing holds times in seconds, above 0 and at most a day")
	}
	if c.Hex != "" && c.Hex != bind.Raw && c.Hex != bind.Physical {
		return fmt.Errorf("hex can be raw or physical, not %q", string(c.Hex))
	}
	for _, m := range []*Model{c.LLM, c.Embedding} {
		if m != nil {
			if err := llm.Config(*m).Validate(); err != nil {
				return err
			}
		}
	}
	return c.Preconditions.Validate()
}

// Path returns where a path in the project's folder is. It leaves "" as it is.
func (c Config) Path(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(c.Dir, filepath.FromSlash(path))
}

// yamlFault puts a YAML error on one line, without Go's names.
func yamlFault(err error) string {
	text := chat.OneLine(strings.NewReplacer("yaml: ", "", "unmarshal errors:", "").Replace(err.Error()))
	for _, r := range [][2]string{
		{`field (\S+) not found in type \S+`, `there is no setting called "$1";`},
		{`cannot unmarshal !!\w+ (.*?)into (int|float64|irjson\.Version)`, `${1}must be a number, without quotes;`},
		{`cannot unmarshal !!\w+ (.*?)into time\.Duration`, `${1}must be a time such as 90s;`},
		{`cannot unmarshal !!\w+ (.*?)into \[\]\S+`, `${1}must be a list such as [a, b];`},
		{`cannot unmarshal !!(?:seq|map) into \S+`, `this setting takes no such list;`},
		{`cannot unmarshal !!\w+ (.*?)into \S+`, `${1}stands where settings belong, each as "name: value";`},
		{`found character that cannot start any token`, `a tab or a sign stands where YAML allows none; indent with spaces, and put quotes around such a value`},
	} {
		text = regexp.MustCompile(r[0]).ReplaceAllString(text, r[1])
	}
	return strings.TrimSuffix(text, ";")
}

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	text, err := sheet.Decode(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}
