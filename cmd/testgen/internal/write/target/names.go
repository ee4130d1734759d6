package target

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// LoadNames reads a map file. Its entries are checked by the target that is
// given them, which knows the catalogue and the language.
func LoadNames(path string) (Names, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Names{}, fmt.Errorf("cannot read the map file: %w", err)
	}
	var names Names
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&names); err != nil && !errors.Is(err, io.EOF) {
		cause := strings.TrimPrefix(err.Error(), "yaml: ")
		if list, ok := errors.AsType[*yaml.TypeError](err); ok {
			cause = strings.TrimSuffix(list.Errors[0], " in type target.Names")
		}
		cause = chat.OneLine(cause)
		return Names{}, fmt.Errorf("%s: %s; a map file holds signals: and macros:, each with `name: name` lines", path, cause)
	}
	return names, nil
}

// Signal returns the name that s is mapped to.
func (n Names) Signal(s ir.Signal) (string, bool) {
	for _, key := range keysOf(s) {
		if name, ok := n.Signals[key]; ok {
			return name, true
		}
	}
	return "", false
}

// keysOf lists the keys that mean s, the longest first.
func keysOf(s ir.Signal) []string {
	full := catalog.Signal{ECU: s.ECU, Message: s.Message, Name: s.Keyword}
	return []string{full.FullName(), s.ECU + "." + s.Keyword, s.Keyword}
}

// Check reports the first entry whose value the target's own checks reject, or
// whose key is no signal: a misspelt key would leave the default name in force.
func (n Names) Check(signals *catalog.Catalog, signal, macro func(value string) error) error {
	unused := maps.Clone(n.Signals)
	for _, s := range signals.Signals {
		if len(unused) == 0 {
			break
		}
		for _, key := range keysOf(s.Logical()) {
			delete(unused, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(n.Signals)) {
		if _, ok := unused[key]; ok {
			return fmt.Errorf("the map file names the signal %q, which the catalogue lacks; write Name, ECU.Name or ECU.Message.Name as the catalogue spells it", key)
		}
		if err := signal(n.Signals[key]); err != nil {
			return fmt.Errorf("the map file's signal %q: %w", key, err)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(n.Macros)) {
		if err := macro(n.Macros[key]); err != nil {
			return fmt.Errorf("the map file's macro %q: %w", key, err)
		}
	}
	return nil
}
