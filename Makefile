# Pure Go everywhere; only the race detector needs cgo.
export CGO_ENABLED = 0

VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
BUILD     = -trimpath -ldflags '-s -w -X daehwa/cmd/internal/cli.version=$(VERSION)'
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
LINT      = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
APIDIFF   = GOFLAGS=-trimpath go run golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f -m
FIXTURES  = ./testdata/plain ./testdata/stream ./testdata/tinymodel ./testdata/tools
FUZZTIME  ?= 20s
VENV      ?= $(CURDIR)/.venv
SHIPPED_PYTHON = cmd/testgen/internal/write/target/pytest/runtime cmd/testgen/internal/sample/files cmd/testgen/examples

.PHONY: run build install dist test race itest itest-agents itest-models lint lint-python api api-snapshot bench fuzz clean

run: ## Start the chat; ARGS are its flags
	@go build $(BUILD) -o bin/ ./cmd/chat
	@bin/chat $(ARGS)

build: ## Put the commands in bin/
	go build $(BUILD) -o bin/ ./cmd/...

install: ## Put the commands in Go's bin folder
	go install $(BUILD) ./cmd/...

dist: ## Make an archive for each platform in dist/
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; name=daehwa-$(VERSION)-$$os-$$arch; \
		GOOS=$$os GOARCH=$$arch go build $(BUILD) -o dist/$$name/ ./cmd/...; \
		go run cmd/internal/release/main.go $$platform dist/$$name ./cmd/chat ./cmd/testgen; \
	done

# Many tests wait on other processes, and the rest make much garbage.
test: ## Run the tests that need only Go
	GOGC=400 go test -p 4 ./...

race: ## The same under the race detector
	CGO_ENABLED=1 go test -race ./...

itest: $(VENV)/installed ## Run the tests that need other programs; .ci/run lists them
	VENV_PYTHON=$(VENV)/bin/python go test -tags itest -run '^TestReal' ./...

itest-agents: ## Run the tests that need real agents, offline (Linux)
	.ci/itest-agents

itest-models: ## Run the tests that need real Ollama and llama-server, offline (Linux)
	.ci/itest-models

lint: api lint-python ## Check format, types, style and go.mod
	go mod tidy -diff
	go vet -tags itest,agents,models ./... $(FIXTURES)
	GOOS=darwin go vet ./...
	GOOS=windows go vet ./...
	$(LINT) run ./... $(FIXTURES)

# apidiff exits with 0 whatever it finds, and names every internal package that it skips.
api: ## Fail on an incompatible change of the released API
	@for tree in chat ui; do \
		$(APIDIFF) -incompatible testdata/api/$$tree.zip daehwa/$$tree 2>&1 || echo "apidiff failed on $$tree"; \
	done | { ! grep -v -e '^Ignoring internal package ' -e '^go: downloading '; }

api-snapshot: ## At a release, record the API that later changes must keep
	for tree in chat ui; do $(APIDIFF) -w testdata/api/$$tree.zip daehwa/$$tree || exit; done

lint-python: $(VENV)/installed ## Check the style of our Python, and the types of what we ship
	$(VENV)/bin/ruff check --no-cache .
	set -e; for dir in $(SHIPPED_PYTHON); do \
		MYPYPATH=$(firstword $(SHIPPED_PYTHON)) $(VENV)/bin/mypy --config-file .ci/mypy.ini --cache-dir $(VENV)/mypy --strict $$dir; \
	done

$(VENV)/installed: .ci/requirements.txt
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

bench: ## Measure speed and memory against their targets (Linux)
	go test -p 1 -run '^$$' -bench . -benchtime 1x -timeout 30m ./cmd/...

fuzz: ## Run each fuzz test for FUZZTIME
	set -e; for file in $$(grep -rl --include='*_test.go' '^func Fuzz' .); do \
		for name in $$(sed -n 's/^func \(Fuzz[A-Za-z0-9]*\).*/\1/p' $$file); do \
			go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) $$(dirname $$file); \
		done; \
	done

clean:
	rm -rf bin dist
