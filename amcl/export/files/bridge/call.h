/* Unpacks the arguments of one call. A reader that runs out of bytes marks the call as bad, and
 * is_ready then keeps what it returned from being used. */
#include <string.h>
#include "../../amcl.h"
#include "../base/mask.h"
#include "bridge.h"

typedef struct {
    const uint8_t *next;
    uint8_t *out;
    size_t left, room, length, count;
    int is_bad, has_count, number;
    uint8_t digest[64];
    amcl_drbg drbg;
} bridge_call;

static inline const uint8_t *take(bridge_call *call, size_t size)
{
    const uint8_t *bytes = call->next;
    if (size > call->left) {
        call->is_bad = 1;
        return bytes;
    }
    call->next += size;
    call->left -= size;
    return bytes;
}

static inline int64_t take_number(bridge_call *call, int64_t least, int64_t most)
{
    const uint8_t *bytes = take(call, 8);
    uint64_t bits = 0;
    int64_t number;
    for (int i = 0; i < 8 && !call->is_bad; i++)
        bits |= (uint64_t)bytes[i] << 8 * i;
    memcpy(&number, &bits, sizeof number);
    call->is_bad |= (number < least) | (number > most);
    return call->is_bad ? 0 : number;
}

static inline amcl_bytes take_data(bridge_call *call)
{
    const size_t length = (size_t)take_number(call, 0, (int64_t)call->left);
    return (amcl_bytes){take(call, length), length};
}

/* Every list of a call has one count. */
static inline size_t take_count(bridge_call *call, size_t least_size)
{
    const size_t count = (size_t)take_number(call, 0, (int64_t)(call->left / least_size));
    call->is_bad |= call->has_count && count != call->count;
    call->has_count = 1;
    return call->count = count;
}

static inline const uint8_t *take_values(bridge_call *call, size_t size)
{
    return take(call, take_count(call, size) * size);
}

/* The array stands in the room for the result, which a verdict does not use. */
static inline const amcl_bytes *take_messages(bridge_call *call)
{
    const size_t count = take_count(call, 8), padding = -(uintptr_t)call->out % sizeof(amcl_bytes);
    if (call->room < padding || count > (call->room - padding) / sizeof(amcl_bytes)) {
        call->is_bad = 1;
        return NULL;
    }
    amcl_bytes *messages = (amcl_bytes *)(void *)&call->out[padding];
    for (size_t i = 0; i < count; i++)
        messages[i] = take_data(call);
    return messages;
}

/* Whether the arguments were whole, and there is room for a result of this length. */
static inline int is_ready(bridge_call *call, size_t length)
{
    call->length = length;
    return !call->is_bad && call->left == 0 && length <= call->room;
}

static inline amcl_drbg *seeded(bridge_call *call, const uint8_t *seed, size_t length)
{
    amcl_drbg_init(&call->drbg, &amcl_sha256, seed, length);
    return &call->drbg;
}

static inline const uint8_t *hashed(bridge_call *call, const amcl_hash *hash, amcl_bytes message)
{
    amcl_digest(hash, call->digest, hash->digest_bytes, &message, 1);
    return call->digest;
}

static inline int put(bridge_call *call, const void *result)
{
    memcpy(call->out, result, call->length);
    return 1;
}

static inline int put_number(bridge_call *call)
{
    for (int i = 0; i < 8; i++)
        call->out[i] = (uint8_t)((uint64_t)(int64_t)call->number >> 8 * i);
    return 1;
}

static inline ptrdiff_t run(int (*function)(bridge_call *), uint8_t *buffer, size_t length,
                            size_t room)
{
    bridge_call call = {.next = buffer, .left = length, .out = &buffer[length], .room = room};
    const ptrdiff_t written = function(&call) ? (ptrdiff_t)call.length : -1;
    amcl_wipe(&call, sizeof call);
    return written;
}
