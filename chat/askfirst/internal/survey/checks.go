package survey

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
)

const (
	maxChecks     = 3
	maxCheckDepth = 2
)

// A Check is a command that tests, or else lints or builds, what is in a folder.
type Check struct {
	Command string
	Folder  string // empty for the top
}

// findChecks looks at the top, and in each folder near it that has a manifest.
func findChecks(dir string, paths []string) (found []Check) {
	manifests := []string{"Makefile", "package.json", "go.mod", "Cargo.toml", "pytest.ini", "pyproject.toml", "pom.xml", "gradlew"}
	folders := []string{""}
	for _, name := range paths {
		folder, file := path.Split(name)
		isOwn := !hasWord(folder, "example", "fixture", "testdata", "template", "doc")
		isNearManifest := strings.Count(folder, "/") <= maxCheckDepth && slices.Contains(manifests, file)
		if isNearManifest && isOwn && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	for _, folder := range folders {
		if len(found) == maxChecks {
			break
		}
		if command := checkCommand(func(file string) string { return read(dir, folder+file) }); command != "" {
			found = append(found, Check{command, folder})
		}
	}
	return found
}

// checkCommand returns the best check of the folder whose files read gives, or "".
func checkCommand(read func(file string) string) string {
	if hasTestTarget(read("Makefile")) {
		return "make test"
	}
	var manifest struct{ Scripts map[string]string }
	_ = json.Unmarshal([]byte(read("package.json")), &manifest) // one that is broken has no script
	manager := "npm"
	for _, lock := range [][2]string{{"yarn.lock", "yarn"}, {"pnpm-lock.yaml", "pnpm"}} {
		if read(lock[0]) != "" {
			manager = lock[1]
		}
	}
	if script := manifest.Scripts["test"]; script != "" && !strings.Contains(script, "no test specified") {
		return manager + " test"
	}
	for _, kind := range []struct{ file, holds, command string }{
		{"go.mod", "module", "go test ./..."},
		{"Cargo.toml", "[", "cargo test"},
		{"pytest.ini", "[", "pytest"},
		{"pyproject.toml", "pytest", "pytest"},
		{"pom.xml", "<project", "mvn test"},
		{"gradlew", "#!", "./gradlew test"},
	} {
		if strings.Contains(read(kind.file), kind.holds) {
			return kind.command
		}
	}
	for _, script := range []string{"check", "typecheck", "build", "lint"} {
		if manifest.Scripts[script] != "" {
			return manager + " run " + script
		}
	}
	return ""
}

func hasTestTarget(makefile string) bool {
	for line := range strings.Lines(makefile) {
		targets, rest, hasColon := strings.Cut(line, ":")
		isRecipeOrComment := line[0] == '\t' || strings.Contains(targets, "#")
		isAssignment := strings.Contains(targets, "=") || strings.HasPrefix(rest, "=")
		if hasColon && !isRecipeOrComment && !isAssignment && slices.Contains(strings.Fields(targets), "test") {
			return true
		}
	}
	return false
}
