/* A program for meter.c defines `int run(buffers *)`, which returns 1 if all went well. Its buffers
 * lie apart from the stack, and are counted apart. */
#include <string.h>
#include "amcl.h"

#define PASTE(curve, name) amcl_##curve##_##name
#define OF(curve, name) PASTE(curve, name)
#define WHOLE(array) array, sizeof(array)

#ifdef __arm__
#define MARK(name) (*(const char *volatile *)0x40000000 = (name))
#else
#define MARK(name) ((void)0)
#endif

/* Measures the instructions of one call, which must succeed. */
#define STEP(name, call)                                                                           \
    do {                                                                                           \
        MARK(NULL);                                                                                \
        if (!(call))                                                                               \
            return 0;                                                                              \
        MARK(name);                                                                                \
    } while (0)

static const uint8_t MESSAGE[] = "a message of some thirty bytes.";
