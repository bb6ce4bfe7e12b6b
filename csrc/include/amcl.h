/* The public interface of the core. */
#ifndef AMCL_H
#define AMCL_H

#include <stddef.h>
#include <stdint.h>

/* The longest element of Fp that code shared between curves must hold. It sizes stack buffers. */
#ifndef AMCL_MAX_FIELD_BYTES
#define AMCL_MAX_FIELD_BYTES 128
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "amcl_descriptors.h"
#include "amcl_codec.h"
#include "amcl_compound.h"
#include "amcl_symmetric.h"

#ifdef __cplusplus
}
#endif

#endif
