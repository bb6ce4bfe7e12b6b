/* The hooks of a checked build that runs on a host: stop the process, and say why. */
#include <stdio.h>
#include <stdlib.h>
#include "base/checked.h"

void amcl_checked_stop(const char *function, const char *reason)
{
    (void)fprintf(stderr, "amcl checked build: %s: %s\n", function, reason);
    abort();
}

void amcl_checked_step(const amcl_step *step)
{
    (void)step;
}
