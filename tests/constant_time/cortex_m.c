/* Runs the steps of an export, for the meter to trace. */
#include "steps.h"

void plant_branch(const uint8_t *result)
{
    static const char name[] = "planted";
    MARK(NULL);
    for (volatile uint8_t left = *result; left > 0; left--)
        continue;
    MARK(name);
}

int run(void)
{
    return check_export() && check_symmetric();
}
