# The page's own targets. docs/developing.md lists them.

.PHONY: site test-browsers bench-page bench-letters pictures freeze-page

site: page
	@rm -rf build/site
	@node web/site/build.js build/sandtable.html build/site

test-browsers:
	@scripts/setup browsers
	@$(MAKE) page program
	@$(BIN)/playwright test --config tests/browsers

bench-page: page
	@$(BIN)/playwright test --config tests/browsers/tools.config.ts opening

bench-letters: wasm
	@$(BIN)/vite-node bench/letters.ts

pictures: page
	@scripts/setup browsers
	@$(BIN)/playwright test --config tests/browsers/tools.config.ts pictures

freeze-page: page program
	@RELEASE=$(RELEASE) $(BIN)/playwright test --config tests/browsers/tools.config.ts freeze
