# The long checks of docs/robustness.md.
#
# FUZZ_TARGETS=NAMES   fuzzes only these
# FUZZ_SECONDS=N       of processor time for each
# SOAK_GAMES=N         plays so many games, from the seed SOAK_FIRST
# LIMITS=PARTS         measures only these parts of bench/limits.ts

.PHONY: fuzz fuzzer soak bench-limits

FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))
FUZZ_SECONDS ?= 600
SOAK_GAMES ?= 1000000
SOAK_FIRST ?= 0

fuzzer:
	@scripts/setup fuzz
	$(NEED_PAGE)
	$(call cmake,fuzz,-DCMAKE_C_COMPILER=clang -DSANDTABLE_CHECKED=ON -DSANDTABLE_FUZZ=ON,fuzz)

fuzz: fuzzer
	@for target in $(FUZZ_TARGETS); do \
	  corpus=build/fuzz/corpus/$$target; mkdir -p $$corpus; \
	  echo "== $$target, with its log in $$corpus.log"; \
	  build/fuzz/tests/fuzz/fuzz --target=$$target --seconds=$(FUZZ_SECONDS) --sow=$$corpus -max_len=8192 \
	    -timeout=60 -dict=tests/fuzz/notation.dict -print_final_stats=1 -artifact_prefix=$$corpus- $$corpus \
	    2>$$corpus.log || { tail -n 60 $$corpus.log; exit 1; }; \
	  grep -a '^#.* cov: ' $$corpus.log | tail -n 1 | cut -d ' ' -f 2- | grep -ao 'cov:.* corp: [0-9]*'; \
	  grep -a number_of_executed $$corpus.log; \
	done

soak:
	$(NEED_PAGE)
	$(call cmake,native,-DCMAKE_BUILD_TYPE=Release,soak)
	@build/native/tests/soak/soak $(SOAK_GAMES) $(SOAK_FIRST)

bench-limits:
	@scripts/setup limits
	@$(MAKE) page program
	@$(BIN)/vite-node bench/limits.ts $(LIMITS)
