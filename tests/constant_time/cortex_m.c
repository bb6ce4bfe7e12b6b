/* Runs the steps of an export, for the meter to trace. */
#include "steps.h"

void plant_branch(const uint8_t *result)
{
#ifdef PLANTED
    static const char name[] = "planted";
    MARK(NULL);
    for (volatile uint8_t left = *result; left > 0; left--)
        continue;
    MARK(name);
#endif
    (void)result;
}

int run(void)
{
    return check_export() && check_symmetric();
}
