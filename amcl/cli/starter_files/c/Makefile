# Add your library's headers to CPPFLAGS, and the library to LDLIBS.
CFLAGS ?= -O2 -Wall -Wextra

adapter: adapter.c wire.c wire.h
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ adapter.c wire.c $(LDLIBS)
