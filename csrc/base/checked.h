/* The checked build, AMCL_CHECKED. Each value carries the worst case that its sequence of
 * operations allows, whatever the data, so one run of a function tests it for every input. */
#ifndef AMCL_CHECKED_H
#define AMCL_CHECKED_H

#include <stdint.h>

typedef struct {
    int64_t units;  /* no digit is larger than this many normalised digits */
    int64_t weight; /* the value is smaller than this many moduli */
} worst_case;

/* One operation, with the bounds of its result and the excesses found in the real digits. */
typedef struct {
    const char *field;
    const char *operation;
    worst_case bound;
    int64_t word_excess;
    int64_t field_excess;
} amcl_step;

/* The program that links a checked build supplies these two. The first must not return. */
void amcl_checked_stop(const char *function, const char *reason);
void amcl_checked_step(const amcl_step *step);

#ifdef AMCL_CHECKED
#define CHECKED(...) __VA_ARGS__
#define REQUIRE(condition, reason) ((condition) ? (void)0 : amcl_checked_stop(__func__, reason))
#else
#define CHECKED(...)
#define REQUIRE(condition, reason) ((void)0)
#endif

static inline int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t magnitude(int64_t a)
{
    return larger(a, -a);
}

#endif
