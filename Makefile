VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
# Every target compiles in the same way, so that running, testing and linting share one build cache.
export CGO_ENABLED ?= 0
export GOFLAGS += -trimpath
BUILD = CGO_ENABLED=0 go build -ldflags "-s -w -X waggle/web.version=$(VERSION)"
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
GOLANGCI_LINT ?= $(if $(shell command -v golangci-lint),golangci-lint,go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2)
MYSQL_PREFIX = $(or $(WAGGLE_TEST_MYSQL),/opt/waggle-mysql84)
STORAGE_PACKAGES = $(addprefix ./internal/,db job secret testenv) \
	$(addprefix ./models/,ledger backup campaign checkout code delivery grab identity media packet pool results statement webhook)
NODE_TOOLS = node_modules/.package-lock.json

.PHONY: run build test test-mysql chaos lint generate bench dist

# Serve the demo workspace. Needs only Go.
run: build
	@exec bin/waggle serve --demo

build:
	$(BUILD) -o bin/waggle .

# Run every test, then list what was skipped. With CI=true, a skip is a failure. Vetting is left to lint,
# and the compiler, the linker and the tests trade memory for time. Many tests wait on a server, so more run than there are cores.
test: $(if $(shell command -v npm),$(NODE_TOOLS))
	@skips=$$(mktemp); \
	GOGC=400 WAGGLE_SKIPS="$$skips" go test -count=1 -vet=off -p $$(( $$(getconf _NPROCESSORS_ONLN) + 1 )) -timeout=20m $(TESTFLAGS) ./...; status=$$?; \
	if [ -s "$$skips" ]; then echo; echo "Skipped tests, counted by reason:"; sort "$$skips" | uniq -c; \
	else echo "Nothing was skipped."; fi; \
	rm -f "$$skips"; exit $$status

# Run the storage suite on real MySQL, which WAGGLE_TEST_MYSQL names by the folder that holds bin/mysqld.
test-mysql:
	@test -x "$(MYSQL_PREFIX)/bin/mysqld" || { echo "Install MySQL: micromamba create -p $(MYSQL_PREFIX) -c conda-forge mysql-server=8.4" >&2; exit 1; }
	GOGC=400 WAGGLE_TEST_MYSQL="$(MYSQL_PREFIX)" go test -count=1 -vet=off -timeout=20m -skip '/^embedded$$' $(TESTFLAGS) $(STORAGE_PACKAGES)

# Run three nodes under load and faults, and check the books: make chaos CHAOS="-short -seed 7".
chaos:
	go run ./chaos $(CHAOS)

# Needs Node.js too. A template that is not formatted fails the check, and is rewritten.
lint: $(NODE_TOOLS)
	go tool templ fmt -fail .
	go tool templ generate -check
	go vet ./...
	$(GOLANGCI_LINT) run
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

# Format the templates, and write their Go code and docs/reference, which are committed.
generate:
	go tool templ fmt .
	go tool templ generate
	WAGGLE_REWRITE=true go test -count=1 -vet=off -run TestCampaignsAsFiles/reference ./web

# Measure the speed and memory targets, or only some: make bench ONLY="idle pool".
bench:
	go run ./bench $(ONLY)

dist:
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		name="waggle-$(VERSION)-$$platform"; \
		mkdir -p "dist/$$name"; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD) -o "dist/$$name/" .; \
		cp -R $(wildcard README.md CONTRIBUTING.md LICENSE deploy docs examples) "dist/$$name"; \
		tar -C dist -czf "dist/$$name.tar.gz" "$$name"; \
		rm -r "dist/$$name"; \
		echo "dist/$$name.tar.gz"; \
	done

$(NODE_TOOLS): package.json package-lock.json
	npm ci --no-audit --no-fund
