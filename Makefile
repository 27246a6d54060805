# make        builds build/sandtable and build/sandtable.html
# make run    builds them and opens the page
# make test   runs every check
# Each installs what it lacks. docs/developing.md lists the smaller targets.

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all run test setup wasm page program checked unit coverage vitest e2e lint format clean

STRICT ?= $(if $(CI),ON,OFF)
BIN := node_modules/.bin
# The source tarball carries the built page, so that it needs no Node. `make PREBUILT=` builds the page anew.
PREBUILT ?= $(wildcard prebuilt/sandtable.html)
WEB_SOURCES := $(shell find web/src web/index.html web/browsers.json -type f) $(wildcard docs/rules-*.md) vite.config.ts package-lock.json \
  packaging/wasi-libc-notice.txt

# $(call cmake,FOLDER,OPTIONS,TARGET) configures a build folder when its options change, and builds it.
# A folder that was copied or moved still names the sources where it was made, so it starts afresh.
define cmake
	@[ "$$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' build/$1/CMakeCache.txt 2>/dev/null)" -ef . ] || rm -rf build/$1
	@mkdir -p build/$1
	@[ "$$(cat build/$1/options 2>/dev/null)" = "$2 $(STRICT)" ] || { \
	  cmake -S . -B build/$1 -G Ninja --log-level=WARNING -DSANDTABLE_STRICT=$(STRICT) $2 >/dev/null && \
	  echo "$2 $(STRICT)" >build/$1/options; }
	@ninja -C build/$1 $(NINJA_FLAGS) $3
endef

all: setup page program

run: all
	@build/sandtable serve --open

test: STRICT = ON
test:
	@scripts/setup test
	@$(MAKE) STRICT=ON PREBUILT= all unit vitest e2e lint

setup:
	@scripts/setup $(if $(PREBUILT),program)

wasm:
	$(call cmake,wasm,-DCMAKE_BUILD_TYPE=Release --toolchain cmake/wasm.cmake)

ifeq ($(PREBUILT),)
page: wasm
	@$(MAKE) build/sandtable.html
else
page:
	@cmp -s $(PREBUILT) build/sandtable.html || install -D -m 644 $(PREBUILT) build/sandtable.html
endif

build/sandtable.html: build/wasm/sandtable.wasm $(WEB_SOURCES)
	@$(BIN)/vite build --logLevel warn

# The next three use the page as it was last built, so that work on the C does not wait for it.
NEED_PAGE = @[ -e build/sandtable.html ] || { mkdir -p build; touch -t 200001010000 build/sandtable.html; }

program:
	$(NEED_PAGE)
	$(call cmake,native,-DCMAKE_BUILD_TYPE=Release)
	@cmp -s build/native/sandtable build/sandtable || install build/native/sandtable build/sandtable

checked:
	$(NEED_PAGE)
	$(call cmake,checked,-DSANDTABLE_CHECKED=ON,$(ONLY))

unit: checked
	@ctest --test-dir build/checked -j "$$(nproc)" --output-on-failure $(if $(ONLY),-R '^($(subst $() ,|,$(ONLY)))$$')

coverage: all
	@scripts/setup test
	$(call cmake,coverage,-DSANDTABLE_CHECKED=ON -DSANDTABLE_COVERAGE=ON -DCMAKE_C_COMPILER=clang)
	@scripts/coverage

vitest:
	@$(BIN)/vitest run

e2e:
	@$(BIN)/playwright test

lint:
	@scripts/lint

format:
	@scripts/lint --fix

clean:
	rm -rf build test-results

include packaging/packaging.mk
include bench/bench.mk
include bench/campaign/campaign.mk
include web/web.mk
include tests/survive.mk
