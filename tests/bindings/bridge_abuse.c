/* Calls every method with every short length of a few kinds of bytes, for the sanitizers to watch.
 * Each buffer is allocated at its exact size. It prints how many calls gave a result. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "src/bridge/bridge.h"

int main(int count, char **arguments)
{
    const uint32_t functions = (uint32_t)atoi(arguments[count - 1]);
    const size_t rooms[] = {0, 7, 600};
    int results = 0;
    for (uint32_t function = 0; function <= functions; function++) {
        for (size_t length = 0; length < 200; length++) {
            for (int kind = 0; kind < 9; kind++) {
                const size_t room = rooms[kind % 3];
                uint8_t *buffer = malloc(length + room);
                memset(buffer, kind / 3 == 2 ? 0xff : 0, length + room);
                for (size_t i = 0; kind / 3 == 1 && i < length; i += 8)
                    buffer[i] = 1;
                const ptrdiff_t written = amcl_bridge_call(function, buffer, length, room);
                if (written > (ptrdiff_t)room)
                    return 1;
                results += written >= 0;
                free(buffer);
            }
        }
    }
    printf("%d\n", results);
    return 0;
}
