/* Runs bls.c on a board with picolibc, and prints all the RAM that it took, found by painting. */
#include <stdio.h>
#include "bls.c"

extern uint8_t __heap_start[], __stack[], __data_start[];

int main(void)
{
    static buffers b;
    volatile uint8_t *byte = __heap_start;
    for (; byte < (uint8_t *)__builtin_frame_address(0) - 64; byte++)
        *byte = 0xa5;
    const int is_right = run(&b);
    for (byte = __heap_start; *byte == 0xa5;)
        byte++;
    printf("%d\n", (int)((__heap_start - __data_start) + (__stack - byte)));
    return !is_right || byte == __heap_start;
}
