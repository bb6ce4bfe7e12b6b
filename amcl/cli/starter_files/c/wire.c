#include "wire.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What goes before the next value of the reply. */
static const char *separator;

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "adapter: %s\n", complaint);
        exit(1);
    }
}

static void *resize(void *memory, size_t size)
{
    memory = realloc(memory, size);
    require(memory != NULL, "out of memory");
    return memory;
}

/* Of any length. NULL at the end of the input. */
static char *read_line(void)
{
    char *line = NULL;
    size_t length = 0;
    for (size_t size = 4096;; size *= 2) {
        line = resize(line, size);
        if (!fgets(line + length, (int)(size - length), stdin)) {
            free(line);
            return NULL;
        }
        length += strlen(line + length);
        if (feof(stdin) || line[length - 1] == '\n')
            return line;
    }
}

/* An object becomes the list of its keys and values. A string is terminated where it lies, and its
 * escapes stay as they are. Returns the rest of the text. */
static char *parse(value *v, char *at)
{
    at += strspn(at, " ,:");
    *v = (value){"", 0, 0, NULL};
    if (*at == '[' || *at == '{') {
        for (at++; at += strspn(at, " ,"), *at != ']' && *at != '}'; v->count++) {
            v->items = resize(v->items, (v->count + 1) * sizeof *v);
            at = parse(&v->items[v->count], at);
        }
        return at + 1;
    }
    if (*at != '"') {
        v->text = at;
        v->length = strcspn(at, " ,]}");
        require(v->length > 0, "the request is not JSON");
        return at + v->length;
    }
    for (v->text = ++at; *at != '"'; at += *at == '\\' && at[1] ? 2 : 1)
        require(*at != '\0', "the request ends inside a string");
    v->length = (size_t)(at - v->text);
    *at = '\0';
    return at + 1;
}

static void release(value *v)
{
    for (size_t i = 0; i < v->count; i++)
        release(&v->items[i]);
    free(v->items);
}

const value *item(const value *list, size_t index)
{
    require(index < list->count, "there is no such item");
    return &list->items[index];
}

static const value *member(const value *object, const char *key)
{
    size_t i = 0;
    while (strcmp(item(object, i)->text, key) != 0)
        i += 2;
    return item(object, i + 1);
}

bool is_null(const value *v) { return strncmp(v->text, "null", 4) == 0; }

bool is_true(const value *v) { return strncmp(v->text, "true", 4) == 0; }

static void from_hex(uint8_t *out, size_t size, const char *digits, size_t count)
{
    static const char hex[] = "0123456789abcdef";
    memset(out, 0, size);
    for (size_t i = 0; i < count; i++) {
        const char *digit = strchr(hex, digits[count - 1 - i] | 0x20);
        require(digit != NULL, "an argument is not hex");
        if (i / 2 < size)
            out[size - 1 - i / 2] |= (uint8_t)((digit - hex) << 4 * (i % 2));
        else
            require(digit == hex, "a number is too large for its buffer");
    }
}

void get_number(uint8_t *out, size_t size, const value *v)
{
    require(strncmp(v->text, "0x", 2) == 0, "an argument is not a number");
    from_hex(out, size, v->text + 2, v->length - 2);
}

uint8_t *get_bytes(size_t *size, const value *v)
{
    *size = v->length / 2;
    uint8_t *data = resize(NULL, *size + 1);
    from_hex(data, *size, v->text, v->length);
    return data;
}

static void put(const char *text)
{
    printf("%s%s", separator, text);
    separator = ", ";
}

static void put_hex(const char *opening, const uint8_t *data, size_t size)
{
    put(opening);
    for (size_t i = 0; i < size; i++)
        printf("%02x", data[i]);
    putchar('"');
}

void put_number(const uint8_t *big_endian, size_t size) { put_hex("\"0x", big_endian, size); }

void put_bytes(const uint8_t *data, size_t size) { put_hex("\"", data, size); }

void put_bool(bool verdict) { put(verdict ? "true" : "false"); }

void put_null(void) { put("null"); }

void begin_list(void)
{
    put("[");
    separator = "";
}

void end_list(void)
{
    separator = "";
    put("]");
}

void reject(const char *reason)
{
    printf("\"rejected\": \"");
    for (const unsigned char *c = (const unsigned char *)reason; *c; c++)
        printf(*c < ' ' || *c > '~' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
    putchar('"');
}

void unsupported(void) { printf("\"unsupported\": true"); }

int main(void)
{
    for (char *line; (line = read_line()) != NULL; free(line)) {
        value request;
        parse(&request, line);
        const value *id = member(&request, "id");
        printf("{\"id\": %.*s, ", (int)id->length, id->text);
        separator = "\"result\": ";
        operate(member(&request, "curve")->text, member(&request, "op")->text,
                member(&request, "args"));
        puts("}");
        fflush(stdout);
        release(&request);
    }
    return 0;
}
