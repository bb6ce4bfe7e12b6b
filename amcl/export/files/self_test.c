/* Runs each part's known answers. */
#include <stdio.h>
#include "amcl.h"

static int report(const char *name, int line)
{
    if (line == 0)
        printf("%s: passed\n", name);
    else
        printf("%s: FAILED at line %d\n", name, line);
    return line != 0;
}

int main(void)
{
    int failures = 0;
#define RUN(name) failures += report(#name, amcl_##name##_self_test());
    AMCL_EACH_PART(RUN)
    return failures;
}
