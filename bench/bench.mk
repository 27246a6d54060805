# `make bench` measures every figure in docs/performance.md. Of processor time, bench-marshal takes
# 7 minutes, bench-baseline 6 for Marnon, and each of the others a few minutes at most.
#
# YARDSTICK=PROGRAM   adds the ratios to another implementation that takes `bench FILE --games N --json`
# TIMED=FILES         times these scenarios, and not the two in bench/
# GAMES=NAMES         measures only these games
# OLD=PROGRAM         release 0.1, for bench-strength, which `make bench` leaves out as it takes over an hour
# THREADS=N           plays so many games at once

.PHONY: bench bench-speed bench-ladder bench-marshal bench-memory bench-baseline bench-calibration bench-endgame \
  bench-rules bench-rules-marshal bench-war-rules bench-strength bench-old-veteran bench-old-marshal bench-scaling bench-full-marshal

GAMES ?= frontier marnon
TIMED ?= $(GAMES:%=bench/%.sand)
# No training or tuning may use this seed, or the generated scenarios would not be new to the agents.
BENCH_SEED := 1869
MATCH = build/sandtable match --seed $(BENCH_SEED) $(if $(THREADS),--threads $(THREADS))

# $(call each_game,COMMAND) runs a command that names $$game.
each_game = @for game in $(GAMES); do echo "== $$game"; $1 || exit 1; done

bench: bench-speed bench-endgame bench-calibration bench-ladder bench-memory bench-marshal bench-baseline \
  bench-rules bench-rules-marshal bench-war-rules

bench-speed: setup program wasm
	@YARDSTICK="$(YARDSTICK)" node bench/speed.mjs $(TIMED)

bench-ladder: program
	$(call each_game,$(MATCH) --game $$game recruit random --games 1000)
	$(call each_game,$(MATCH) --game $$game veteran recruit --games 4000)

# Each game's marshal has a small part of its usual thinking, which buys more games.
MARSHAL_frontier := marshal:nodes=4000 veteran --games 200
MARSHAL_marnon := marshal:time=0.1 veteran --games 600
bench-marshal: $(GAMES:%=bench-marshal-%)
bench-marshal-%: program
	$(MATCH) --game $* $(MARSHAL_$*)

# The old program makes the scenarios, so it can read them. Each is played twice, with the sides swapped.
UNSEEN := build/unseen
$(UNSEEN)/%.made:
	@test -x "$(OLD)" || { echo "Give release 0.1's program as OLD=PATH." >&2; exit 2; }
	@mkdir -p $(UNSEEN)/$*
	@for n in $$(seq -w 200); do "$(OLD)" generate $* --seed $(BENCH_SEED)$$n > $(UNSEEN)/$*/$$n.sand || exit 1; done
	@touch $@
on_unseen = $(call each_game,$(MATCH) $1 $(UNSEEN)/$$game/*.sand)
# Both marshals run as other programs, so that both think by the same clock.
EQUAL_TIME ?= 0.03
engine = "exec:$1 engine --seed $(BENCH_SEED) --agent $2"

bench-strength: bench-old-veteran bench-old-marshal bench-scaling bench-full-marshal
bench-old-veteran bench-old-marshal bench-scaling bench-full-marshal: program $(GAMES:%=$(UNSEEN)/%.made)
bench-old-veteran:
	$(call on_unseen,veteran $(call engine,$(OLD),veteran) --games 2000)
bench-old-marshal:
	$(call on_unseen,$(call engine,build/sandtable,marshal:time=$(EQUAL_TIME)) \
	  $(call engine,$(OLD),marshal:time=$(EQUAL_TIME)) --games 400)
bench-scaling:
	$(call on_unseen,marshal:nodes=16000 marshal:nodes=2000 --games 400)
bench-full-marshal:
	$(call on_unseen,marshal veteran --games 200)

bench-memory: program
	@scripts/setup limits
	$(call each_game,/usr/bin/time -f "%M KiB at most" build/sandtable match --seed $(BENCH_SEED) --threads 1 --game $$game --limit 2 --games 4 marshal:time=5 veteran)

bench-baseline: program
	$(call each_game,$(MATCH) --game $$game --limit 8 --games 100 mcts:time=0.05 random)
	$(call each_game,$(MATCH) --game $$game --limit 8 --games 100 marshal:time=0.05 mcts:time=0.5)

# Frontier under rule sets that no training or tuning may use, on both grids.
HELD_OUT ?= $(wildcard bench/rules/*.rules) $(shell grep -l '^game frontier' rule-sets/*.rules)
each_rule_set = @for rules in $(HELD_OUT); do for grid in squares hexes; do echo "== $$rules on $$grid"; \
  $(MATCH) --game frontier --rules $$rules --grid $$grid $1 || exit 1; done; done

bench-rules: program
	@node bench/rules.mjs
	$(call each_rule_set,veteran random --games 200)
	$(call each_rule_set,veteran recruit --games 800)

bench-rules-marshal: program
	$(call each_rule_set,marshal:nodes=1000 mcts:nodes=10000 --limit 8 --games 40)

bench-war-rules: program
	@for rules in bench/war-rules/*.rules; do echo "== $$rules"; \
	  $(MATCH) --game marnon --rules $$rules veteran recruit --games 400 && \
	  $(MATCH) --game marnon --rules $$rules veteran random --games 100 || exit 1; done

bench-calibration: program
	$(call each_game,build/sandtable train $$game --check --games 3000 --seed $(BENCH_SEED))

bench-endgame: program
	@$(CC) -std=c17 -O2 -Isrc -Itests -o build/endgame bench/endgame.c tests/support/oracle.c \
	  build/native/libengine.a -lm
	@build/endgame bench/endgames/*.sand
