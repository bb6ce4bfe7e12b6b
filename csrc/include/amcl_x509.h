/* Reading DER, and the outline of a certificate. Nothing is copied: each amcl_bytes that is written
 * points into the input. cffi reads this file too. */

enum { AMCL_DER_MAX_DEPTH = 32 };

typedef enum {
    AMCL_DER_OK = 0,
    AMCL_DER_CUT_SHORT,
    AMCL_DER_MALFORMED,
    AMCL_DER_TRAILING,
    AMCL_DER_TOO_DEEP
} amcl_der_status;

/* Takes the first element off `from`. Its tag must fit one byte. */
amcl_der_status amcl_der_next(amcl_bytes *from, uint8_t *tag, amcl_bytes *content);

/* Whether the bytes are one element, and so is every part of it that is constructed. */
amcl_der_status amcl_der_check(amcl_bytes der);

/* RFC 5280, section 4.1. Each is a whole element, with its tag; one that is absent is empty. */
typedef struct {
    amcl_bytes signed_part, algorithm, signature;
    amcl_bytes version, serial_number, inner_algorithm, issuer, validity, subject, public_key;
    amcl_bytes extensions;
} amcl_certificate;

/* Whether the bytes have a certificate's fields, in order. It does not look inside them. */
int amcl_certificate_read(amcl_certificate *certificate, amcl_bytes der);
