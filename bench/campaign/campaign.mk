.PHONY: fit-campaign bench-campaign

# Run it again whenever the veteran or the battlefields change.
fit-campaign: program
	@ninja -C build/native campaign-fit
	build/native/bench/campaign/campaign-fit $(or $(BATTLES),80000) >build/forecast.c
	clang-format --assume-filename=src/games/campaign/rules/forecast.c <build/forecast.c >src/games/campaign/rules/forecast.c

bench-campaign: program
	@ninja -C build/native campaign-compare
	build/native/bench/campaign/campaign-compare $(or $(ATTACKS),20) $(or $(BATTLES),100)
