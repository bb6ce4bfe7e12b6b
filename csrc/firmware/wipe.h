/* Defines `int name(int verdict)`, which zeroes so many bytes of the stack below its caller, and
 * returns the verdict. A scheme's own wipe is shallow, since it is made from deep in the stack. */
#ifndef AMCL_FIRMWARE_WIPE_H
#define AMCL_FIRMWARE_WIPE_H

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
