/* The public interface of the core. */
#ifndef AMCL_H
#define AMCL_H

#include <stddef.h>
#include <stdint.h>
#include "amcl_config.h"

/* The longest element of Fp that code shared between curves must hold. It sizes stack buffers. */
#ifndef AMCL_MAX_FIELD_BYTES
#define AMCL_MAX_FIELD_BYTES 192
#endif

/* What follows from it: r may be a bit longer than p, and digits take more room than bytes. */
#define AMCL_MAX_SCALAR_BYTES (AMCL_MAX_FIELD_BYTES + 1)
#ifndef AMCL_MAX_STORED_BYTES
#define AMCL_MAX_STORED_BYTES (AMCL_MAX_FIELD_BYTES * 3 / 2 + 8)
#endif

/* The longest RSA modulus, at most 8,192 bits. It sizes keys and stack buffers. */
#ifndef AMCL_RSA_MAX_BITS
#define AMCL_RSA_MAX_BITS (SIZE_MAX > 0xffff ? 8192 : 2048)
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "amcl_descriptors.h"
#include "amcl_codec.h"
#include "amcl_compound.h"
#include "amcl_polynomial.h"
#include "amcl_bulk.h"
#include "amcl_symmetric.h"
#include "amcl_schemes.h"
#include "amcl_mpin.h"
#include "amcl_rsa.h"
#include "amcl_x509.h"

#ifdef __cplusplus
}
#endif

#endif
