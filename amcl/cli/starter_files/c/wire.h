/* As much of JSON as the protocol needs. You need not change this file, or wire.c. */
#ifndef WIRE_H
#define WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A list has items. Anything else has a text, which for a string is without its quotes. */
typedef struct value {
    const char *text;
    size_t length, count;
    struct value *items;
} value;

/* The adapter defines this. It calls reject or unsupported, or else puts one result. */
void operate(const char *curve, const char *op, const value *args);

/* Reading arguments. One of the wrong shape ends the program, which is reported as a crash. */
const value *item(const value *list, size_t index);
bool is_null(const value *v);
bool is_true(const value *v);
/* Big-endian, and padded with zeros to the size. */
void get_number(uint8_t *out, size_t size, const value *v);
/* The caller frees them. */
uint8_t *get_bytes(size_t *size, const value *v);

/* Writing the reply. A list holds whatever is put between its beginning and its end. */
void put_number(const uint8_t *big_endian, size_t size);
void put_bytes(const uint8_t *data, size_t size);
void put_bool(bool verdict);
void put_null(void);
void begin_list(void);
void end_list(void);
void reject(const char *reason);
void unsupported(void);

#endif
