# `make` builds build/libamcl.a, the example and the self-test; `make test` runs the last.
# For a device: make library CC=arm-none-eabi-gcc AR=arm-none-eabi-ar CFLAGS="-Os -mcpu=cortex-m4"
# `make wasm` needs clang, lld and wasi-libc, and builds build/amcl.wasm, which imports nothing.
CFLAGS ?= -Os
WASM_CC ?= clang
BUILD ?= build
GC_SECTIONS ?= $(if $(findstring darwin,$(shell $(CC) -dumpmachine)),-dead_strip,--gc-sections)

FLAGS := -std=c99 -pedantic -Wall -Wextra -Wvla -ffunction-sections -fdata-sections
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/*/*.c))

.PHONY: all library wasm test clean always

all: $(BUILD)/example $(BUILD)/self_test

library: $(BUILD)/libamcl.a

wasm: $(BUILD)/amcl.wasm

test: $(BUILD)/self_test
	$(BUILD)/self_test

clean:
	rm -f $(OBJECTS) $(addprefix $(BUILD)/,libamcl.a example self_test amcl.wasm command)

# Another compiler or other flags rebuild everything.
$(BUILD)/command: export COMMAND = $(CC) $(CFLAGS)
$(BUILD)/command: always
	@mkdir -p $(@D)
	@printf '%s\n' "$$COMMAND" | cmp -s - $@ || printf '%s\n' "$$COMMAND" > $@

$(BUILD)/%.o: %.c $(wildcard src/*/*.h) $(BUILD)/command
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -c $< -o $@

$(BUILD)/libamcl.a: $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/example $(BUILD)/self_test: $(BUILD)/%: %.c $(BUILD)/libamcl.a
	$(CC) $(FLAGS) $(CFLAGS) $^ -Wl,$(GC_SECTIONS) $(LDFLAGS) -o $@

$(BUILD)/amcl.wasm: $(wildcard src/*/*.[ch])
	@mkdir -p $(@D)
	$(WASM_CC) --target=wasm32-wasi $(FLAGS) -O2 -Wno-deprecated -fvisibility=default \
		-nostartfiles $(filter %.c,$^) -o $@ \
		-Wl,--no-entry,--export-dynamic,--export-table,--stack-first,--strip-debug
