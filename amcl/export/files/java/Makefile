# Maven runs this. It compiles the core into a library, which the jar carries as a resource.
LIBRARY := target/classes/amcl/native-library
CFLAGS := -O2 -fPIC -fvisibility=hidden
SYSTEMS := linux darwin win32 freebsd

.PHONY: library
library:
	$(MAKE) -C c library BUILD=../target/c CFLAGS="$(CFLAGS)"
	mkdir -p $(dir $(LIBRARY))
	$(CC) $(CFLAGS) -shared -I"$(JDK)/include" $(SYSTEMS:%=-I"$(JDK)/include/%") \
		src/main/c/jni.c target/c/libamcl.a -o $(LIBRARY)
