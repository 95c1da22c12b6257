# Builds web/ for `make web`, which passes srcdir, version, flags, sources and kit_sources. For GNU make.
# SPDX-License-Identifier: GPL-3.0-or-later
WASM_CC = clang
WASM_CFLAGS = -O3
ESBUILD = esbuild
XXHASH_HEADER = $(shell pkg-config --variable=includedir libxxhash)/xxhash.h
INIH_SOURCE = $(work)/inih

here = $(srcdir)/frontends/web
work = web-objects
wanted = $(sources) $(filter frontends/kit/mayor/% frontends/kit/realtime/pacer.c,$(kit_sources))
objects = $(patsubst %.c,$(work)/%.o,$(filter %.c,$(wanted))) $(work)/ini.o
module_files = $(wildcard $(here)/module/*.js)

compiler = $(WASM_CC) --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
includes = -I$(srcdir)/engine -I$(srcdir)/frontends/kit -I$(srcdir)/data/art -isystem $(INIH_SOURCE) \
    -isystem $(work)/include
# The stack lies first, so that an overflow traps. Addresses stay below 2 GiB, so JavaScript sees them positive.
link_flags = -mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648,--strip-debug \
    -Wl,--export=malloc,--export=free
bundle = $(ESBUILD) --bundle --format=esm --external:node:* --log-level=warning

vpath %.c $(srcdir)
.DELETE_ON_ERROR:
.SILENT:

all: web/burgh.wasm web/burgh.js web/burgh.d.ts web/package.json web/index.html

web $(work)/include:
	mkdir -p $@

$(work)/inih/ini.c:
	bash $(here)/fetch-inih.sh $(@D)

# Alone in a folder, because the host's other headers must not be found.
$(work)/include/xxhash.h: $(XXHASH_HEADER) | $(work)/include
	cp $< $@

$(work)/ini.o: $(INIH_SOURCE)/ini.c
	mkdir -p $(@D)
	$(compiler) $(WASM_CFLAGS) -c $< -o $@

$(work)/%.o: %.c $(here)/web.mk $(work)/include/xxhash.h | $(INIH_SOURCE)/ini.c
	echo "  WASM     $@"
	mkdir -p $(@D)
	$(compiler) $(flags) $(includes) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

web/burgh.wasm: $(objects) | web
	echo "  WASMLD   $@"
	$(compiler) $(WASM_CFLAGS) $(link_flags) $^ -o $@

web/burgh.js: $(module_files) | web
	$(bundle) $(here)/module/index.js --outfile=$@

web/burgh.d.ts: $(here)/module/burgh.d.ts | web
	cp $< $@

web/package.json: $(here)/module/package.json Makefile | web
	sed 's/"0.0.0"/"$(version)"/' $< >$@

# One file with everything in it, since a page opened from disk may load no module and fetch nothing.
web/index.html: web/burgh.wasm $(module_files) $(wildcard $(here)/page/*)
	echo "  GEN      $@"
	$(bundle) $(here)/page/main.js --outfile=$(work)/page.js
	base64 <web/burgh.wasm >$(work)/burgh.base64
	sed -e '/<style>/r $(here)/page/style.css' -e '/<script id="engine"/r $(work)/burgh.base64' \
	    -e '/<script type="module">/r $(work)/page.js' $(here)/page/index.html >$@

-include $(objects:.o=.d)
