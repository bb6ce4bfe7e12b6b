/* DER, the outline of a certificate, ECDSA's signatures and RSA's paddings. An input is a byte that
 * is 0 for RSA, a byte of options, and the bytes to read. */
#include <assert.h>
#include <stdlib.h>

#include "../../csrc/base/der.h"

enum { CONSTRUCTED = 0x20, STRING_IN_PIECES = 0x24 };

/* Whether the bytes are a run of elements, with at most `depth` levels of constructed ones. It
 * recurses, where amcl_der_check keeps a stack. Each header must be the one that we would write. */
static int are_elements(amcl_bytes rest, int depth)
{
    while (rest.length > 0) {
        const uint8_t *start = rest.data;
        uint8_t tag, header[4];
        amcl_bytes content;
        if (amcl_der_next(&rest, &tag, &content) != AMCL_DER_OK || tag == STRING_IN_PIECES)
            return 0;
        const size_t length = der_write_header(header, tag, content.length);
        assert(content.data == start + length && memcmp(header, start, length) == 0);
        assert(rest.data == content.data + content.length);
        if (tag & CONSTRUCTED && (depth == 0 || !are_elements(content, depth - 1)))
            return 0;
    }
    return 1;
}

static int is_one_element(amcl_bytes bytes)
{
    uint8_t tag;
    amcl_bytes content;
    return amcl_der_next(&bytes, &tag, &content) == AMCL_DER_OK && bytes.length == 0;
}

static void check_der(amcl_bytes input)
{
    const int is_der = are_elements(input, AMCL_DER_MAX_DEPTH) && is_one_element(input);
    assert(is_der == (amcl_der_check(input) == AMCL_DER_OK));
}

/* Each field must be the next element of `rest`, or be empty. */
static void take_fields(amcl_bytes *rest, const amcl_bytes *fields, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert(fields[i].data == rest->data && fields[i].length <= rest->length);
        assert(fields[i].length == 0 || is_one_element(fields[i]));
        der_take(rest, fields[i].length);
    }
}

static void check_certificate(amcl_bytes input)
{
    amcl_certificate c;
    amcl_bytes rest, unique_id;
    if (!amcl_certificate_read(&c, input))
        return;
    assert(der_read(&input, DER_SEQUENCE, &rest) && input.length == 0);
    take_fields(&rest, (amcl_bytes[]){c.signed_part, c.algorithm, c.signature}, 3);
    assert(rest.length == 0 && der_read(&c.signed_part, DER_SEQUENCE, &rest));
    const amcl_bytes fields[] = {c.version,  c.serial_number, c.inner_algorithm, c.issuer,
                                 c.validity, c.subject,       c.public_key};
    take_fields(&rest, fields, 7);
    der_read(&rest, 0x81, &unique_id);
    der_read(&rest, 0x82, &unique_id);
    take_fields(&rest, &c.extensions, 1);
    assert(rest.length == 0);
}

/* All that this format knows of a curve is the length of a scalar, so every length is tried. */
static void check_ecdsa(uint8_t options, amcl_bytes input)
{
    const amcl_field fr = {.coefficient_bytes = 1 + options % AMCL_MAX_SCALAR_BYTES};
    const amcl_curve curve = {.fr = &fr};
    uint8_t *signature = malloc(2 * fr.coefficient_bytes);
    uint8_t *again = malloc(2 * fr.coefficient_bytes + 12);
    if (amcl_ecdsa_from_der(&curve, signature, input.data, input.length)) {
        const size_t length = amcl_ecdsa_to_der(&curve, again, signature);
        assert(length == input.length && memcmp(again, input.data, length) == 0);
    }
    free(again);
    free(signature);
}

/* These are linked in place of RSA's two powers, so that an input is itself the padding. */
amcl_rsa_status amcl_rsa_public_op(const void *key, uint8_t *output, const uint8_t *input)
{
    uint8_t n[AMCL_RSA_MAX_BITS / 8];
    memmove(output, input, amcl_rsa_modulus(key, n));
    return AMCL_RSA_OK;
}

amcl_rsa_status amcl_rsa_private_op(const void *key, uint8_t *output, const uint8_t *input,
                                    const uint8_t *blinding)
{
    (void)blinding;
    return amcl_rsa_public_op(key, output, input);
}

/* The digest, the salt and OAEP's seed are all zeros, as in the seeds. A mutation cannot find
 * others that fit, since they pass through a hash. */
static void check_paddings(const void *key, const amcl_hash *hash, amcl_bytes input)
{
    static const uint8_t zeros[AMCL_RSA_MAX_BITS / 8];
    const amcl_rsa_hashes hashes = {hash, hash};
    const amcl_bytes label = {zeros, 0};
    uint8_t *again = malloc(input.length);
    size_t length;
    if (amcl_rsa_pkcs1v15_verify(key, hash, zeros, input.data)) {
        assert(amcl_rsa_pkcs1v15_sign(key, hash, again, zeros, zeros) == AMCL_RSA_OK);
        assert(memcmp(again, input.data, input.length) == 0);
    }
    const int salt_length = amcl_rsa_pss_verify(key, hashes, zeros, input.data);
    if (salt_length >= 0) {
        const amcl_bytes salt = {zeros, (size_t)salt_length};
        assert(amcl_rsa_pss_sign(key, hashes, again, zeros, salt, zeros) == AMCL_RSA_OK);
        assert(memcmp(again, input.data, input.length) == 0);
    }
    if (!amcl_rsa_oaep_decrypt(key, hashes, again, &length, input.data, label, zeros)) {
        const amcl_bytes message = {zeros, length};
        assert(amcl_rsa_oaep_encrypt(key, hashes, again, message, label, zeros) == AMCL_RSA_OK);
        assert(memcmp(again, input.data, input.length) == 0);
    }
    free(again);
}

/* The modulus is as long as the input, and all ones, but for the top bits that the options clear.
 */
static void check_rsa(uint8_t options, amcl_bytes input)
{
    const amcl_hash *hashes[] = {&amcl_sha256, &amcl_sha384, &amcl_sha512};
    uint8_t n[AMCL_RSA_MAX_BITS / 8], e = 3;
    if (input.length < 2 || input.length > sizeof n)
        return;
    memset(n, 0xff, input.length);
    n[0] >>= options % 8;
    void *key = malloc(amcl_rsa_public_size());
    assert(!amcl_rsa_public_init(key, (amcl_bytes){n, input.length}, (amcl_bytes){&e, 1}));
    check_paddings(key, hashes[options / 8 % 3], input);
    free(key);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t length)
{
    if (length < 2)
        return 0;
    const amcl_bytes input = {&data[2], length - 2};
    if (data[0] == 0) {
        check_rsa(data[1], input);
    } else {
        check_der(input);
        check_certificate(input);
        check_ecdsa(data[1], input);
    }
    return 0;
}
