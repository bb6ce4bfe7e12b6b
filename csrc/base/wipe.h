/* Defines `int name(int verdict)`, which zeroes so many bytes of the stack below its caller, and
 * returns the verdict. */
#ifndef AMCL_WIPE_H
#define AMCL_WIPE_H

#define DEFINE_WIPE(name, bytes)                                                                   \
    static void name##_below(void)                                                                 \
    {                                                                                              \
        uint8_t below[bytes];                                                                      \
        amcl_wipe(below, sizeof below);                                                            \
    }                                                                                              \
    static int name(int verdict)                                                                   \
    {                                                                                              \
        void (*volatile never_inlined)(void) = name##_below;                                       \
        never_inlined();                                                                           \
        return verdict;                                                                            \
    }

#endif
