/* An adapter for `amcl check`. `amcl vectors` shows each operation's arguments and results.
 *
 *     make
 *     amcl check --curve bls12_381 -- ./adapter
 */
#include "wire.h"

#include <string.h>

#define CURVE "bls12_381"
enum { SIZE = 48 };

static const uint8_t P[SIZE] = {
    0x1a, 0x01, 0x11, 0xea, 0x39, 0x7f, 0xe6, 0x9a, 0x4b, 0x1b, 0xa7, 0xb6, 0x43, 0x4b, 0xac, 0xd7,
    0x64, 0x77, 0x4b, 0x84, 0xf3, 0x85, 0x12, 0xbf, 0x67, 0x30, 0xd2, 0xa0, 0xf6, 0xb0, 0xf6, 0x24,
    0x1e, 0xab, 0xff, 0xfe, 0xb1, 0x53, 0xff, 0xff, 0xb9, 0xfe, 0xff, 0xff, 0xff, 0xff, 0xaa, 0xab,
};

/* Puts a + b mod P. The sum cannot overflow, since P leaves spare bits. */
static void put_sum(const value *a, const value *b)
{
    uint8_t sum[SIZE], addend[SIZE], reduced[SIZE];
    int carry = 0, borrow = 0;
    get_number(sum, SIZE, a);
    get_number(addend, SIZE, b);
    for (int i = SIZE - 1; i >= 0; i--) {
        carry += sum[i] + addend[i];
        sum[i] = (uint8_t)carry;
        carry >>= 8;
        int difference = sum[i] - P[i] - borrow;
        reduced[i] = (uint8_t)difference;
        borrow = difference < 0;
    }
    put_number(borrow ? sum : reduced, SIZE);
}

/* CALL YOUR LIBRARY HERE, in place of this arithmetic, and add the operations that it has.
 * A point is the list of x and y, or null. Where the library refuses an input, call
 * reject("why") and put nothing. Log to stderr, since stdout is for replies. */
void operate(const char *curve, const char *op, const value *args)
{
    if (strcmp(curve, CURVE) != 0) {
        unsupported();
    } else if (strcmp(op, "fp.add") == 0) {
        put_sum(item(args, 0), item(args, 1));
    } else if (strcmp(op, "fp2.add") == 0) {
        const value *a = item(args, 0), *b = item(args, 1);
        begin_list();
        put_sum(item(a, 0), item(b, 0));
        put_sum(item(a, 1), item(b, 1));
        end_list();
    } else {
        unsupported();
    }
}
