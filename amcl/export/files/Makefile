# `make` builds build/libamcl.a, the example and the self-test; `make test` runs the last.
# For a device: make library CC=arm-none-eabi-gcc AR=arm-none-eabi-ar CFLAGS="-Os -mcpu=cortex-m4"
# `make shared` builds build/libamcl.so (or .dylib, or .dll), which shows only the names of amcl.h.
# `make wasm` needs clang, lld and wasi-libc, and builds build/amcl.wasm, which imports nothing.
CFLAGS ?= -Os
SHARED_CFLAGS ?= -O2
WASM_CC ?= clang
WASM_LINK ?= --export-dynamic,--export-table
BUILD ?= build

SYSTEM := $(shell $(CC) -dumpmachine 2> /dev/null)
ifneq ($(findstring darwin,$(SYSTEM)),)
GC_SECTIONS ?= -dead_strip
SHARED := libamcl.dylib
SHARED_LINK := -Wl,-exported_symbols_list,symbols/amcl.exp,-install_name,@rpath/$(SHARED)
else ifneq ($(findstring mingw,$(SYSTEM))$(findstring windows,$(SYSTEM)),)
SHARED := libamcl.dll
SHARED_LINK := symbols/amcl.def
else
SHARED := libamcl.so
SHARED_LINK := -Wl,--version-script=symbols/amcl.map,-Bsymbolic-functions,-soname,$(SHARED)
endif
GC_SECTIONS ?= --gc-sections

FLAGS := -std=c99 -pedantic -Wall -Wextra -Wvla -ffunction-sections -fdata-sections
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/*/*.c))

.PHONY: all library shared wasm test clean always

all: $(BUILD)/example $(BUILD)/self_test

library: $(BUILD)/libamcl.a

# Its objects have other flags, and so a folder of their own.
shared:
	$(MAKE) BUILD=$(BUILD)/shared CFLAGS="$(SHARED_CFLAGS) -fPIC" $(BUILD)/shared/$(SHARED)
	cp -p $(BUILD)/shared/$(SHARED) $(BUILD)

wasm: $(BUILD)/amcl.wasm

test: $(BUILD)/self_test
	$(BUILD)/self_test

clean:
	rm -f $(OBJECTS) $(addprefix $(BUILD)/,libamcl.a example self_test amcl.wasm command $(SHARED))
	rm -rf $(BUILD)/shared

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

$(BUILD)/$(SHARED): $(OBJECTS)
	$(CC) $(CFLAGS) -shared $^ $(SHARED_LINK) -Wl,$(GC_SECTIONS) $(LDFLAGS) -o $@

$(BUILD)/example $(BUILD)/self_test: $(BUILD)/%: %.c $(BUILD)/libamcl.a
	$(CC) $(FLAGS) $(CFLAGS) $^ -Wl,$(GC_SECTIONS) $(LDFLAGS) -o $@

$(BUILD)/amcl.wasm: $(wildcard src/*/*.[ch])
	@mkdir -p $(@D)
	$(WASM_CC) --target=wasm32-wasi $(FLAGS) -O2 -Wno-deprecated -fvisibility=default \
		-nostartfiles $(filter %.c,$^) -o $@ \
		-Wl,--no-entry,$(WASM_LINK),--stack-first,--strip-debug
