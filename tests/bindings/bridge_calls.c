/* Makes each call of a file in a buffer of its exact size, and prints the result, or a dash. A call
 * is a line of a function, a length and a room, and then that many bytes. */
#include <stdio.h>
#include <stdlib.h>
#include "src/bridge/bridge.h"

int main(int count, char **arguments)
{
    FILE *calls = fopen(arguments[count - 1], "rb");
    unsigned function;
    size_t length, room;
    while (fscanf(calls, "%u %zu %zu", &function, &length, &room) == 3 && fgetc(calls) == '\n') {
        uint8_t *buffer = malloc(length + room);
        if (fread(buffer, 1, length, calls) != length)
            return 1;
        const ptrdiff_t written = amcl_bridge_call(function, buffer, length, room);
        for (ptrdiff_t i = 0; i < written; i++)
            printf("%02x", buffer[length + (size_t)i]);
        puts(written < 0 ? "-" : "");
        free(buffer);
    }
    return fclose(calls);
}
