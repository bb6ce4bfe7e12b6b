/* The hooks of a checked build that runs on a host: stop the process and say why, and keep a trace
 * for each thread that asks. amcl/_native/tracing.py mirrors these structs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "base/checked.h"

enum { MOST_KINDS = 32 };

typedef struct {
    const char *field, *operation;
    int64_t count;
} tally;

/* The tallies and peaks cover every step. Only the first `room` steps are kept. */
typedef struct {
    amcl_step *steps;
    int64_t room, count, peak_word_excess, peak_field_excess;
    tally tallies[MOST_KINDS];
} trace;

/* C99 has no spelling for this. */
#ifdef _MSC_VER
static __declspec(thread) trace *current;
#else
static __thread trace *current;
#endif

/* Starts this thread's trace, or with null ends it. Returns 0 if one is running already. */
int amcl_checked_trace(trace *started)
{
    if (current != NULL && started != NULL)
        return 0;
    current = started;
    return 1;
}

void amcl_checked_stop(const char *function, const char *reason)
{
    (void)fprintf(stderr, "amcl checked build: %s: %s\n", function, reason);
    abort();
}

static tally *tally_for(trace *t, const amcl_step *step)
{
    for (tally *each = t->tallies; each < &t->tallies[MOST_KINDS]; each++) {
        if (each->count == 0)
            *each = (tally){step->field, step->operation, 0};
        if (strcmp(each->operation, step->operation) == 0 && strcmp(each->field, step->field) == 0)
            return each;
    }
    amcl_checked_stop(__func__, "there are more kinds of step than tallies");
    return NULL;
}

void amcl_checked_step(const amcl_step *step)
{
    trace *t = current;
    if (t == NULL)
        return;
    tally_for(t, step)->count++;
    t->peak_word_excess = larger(t->peak_word_excess, step->word_excess);
    t->peak_field_excess = larger(t->peak_field_excess, step->field_excess);
    if (t->count < t->room)
        t->steps[t->count] = *step;
    t->count++;
}
