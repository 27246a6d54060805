.PHONY: bench-campaign

bench-campaign: program
	@ninja -C build/native campaign-compare
	build/native/bench/campaign/campaign-compare $(or $(ATTACKS),20) $(or $(BATTLES),100) $(or $(RULES),published) $(FIELD)
