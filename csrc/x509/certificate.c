/* Finding the fields of a certificate. */
#include "../base/der.h"

enum { VERSION = 0xa0, ISSUER_ID = 0x81, SUBJECT_ID = 0x82, EXTENSIONS = 0xa3 };

/* As der_read, but gives the whole element, or an empty one. */
static int take(amcl_bytes *from, uint8_t tag, amcl_bytes *element)
{
    amcl_bytes content;
    *element = *from;
    const int found = der_read(from, tag, &content);
    element->length -= from->length;
    return found;
}

static int read_signed_part(amcl_certificate *c)
{
    amcl_bytes whole = c->signed_part, rest, unused;
    if (!der_read(&whole, DER_SEQUENCE, &rest))
        return 0;
    take(&rest, VERSION, &c->version);
    const int found =
        take(&rest, DER_INTEGER, &c->serial_number) &&
        take(&rest, DER_SEQUENCE, &c->inner_algorithm) && take(&rest, DER_SEQUENCE, &c->issuer) &&
        take(&rest, DER_SEQUENCE, &c->validity) && take(&rest, DER_SEQUENCE, &c->subject) &&
        take(&rest, DER_SEQUENCE, &c->public_key);
    take(&rest, ISSUER_ID, &unused);
    take(&rest, SUBJECT_ID, &unused);
    take(&rest, EXTENSIONS, &c->extensions);
    return found && rest.length == 0;
}

int amcl_certificate_read(amcl_certificate *certificate, amcl_bytes der)
{
    amcl_bytes rest;
    return der_read(&der, DER_SEQUENCE, &rest) && der.length == 0 &&
           take(&rest, DER_SEQUENCE, &certificate->signed_part) &&
           take(&rest, DER_SEQUENCE, &certificate->algorithm) &&
           take(&rest, DER_BIT_STRING, &certificate->signature) && rest.length == 0 &&
           read_signed_part(certificate);
}
