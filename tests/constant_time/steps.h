/* A step is one call on secrets, which must succeed. Under valgrind a secret is undefined memory,
 * so a branch or an address that depends on one is an error. On a Cortex-M, the step's instructions
 * are traced instead. */
#include "../../benchmarks/devices/measured.h"

#ifdef AMCL_TAINTED
#include <valgrind/memcheck.h>
#define SECRET(x) (void)VALGRIND_MAKE_MEM_UNDEFINED(&(x), sizeof(x))
#define PUBLIC(x) (void)VALGRIND_MAKE_MEM_DEFINED(&(x), sizeof(x))
uint32_t amcl_reveal(uint32_t value);
#else
#define SECRET(x) (void)(x)
#define PUBLIC(x) (void)(x)
#define amcl_reveal(value) (value)
#endif

/* For a call with no result, and for one whose result is itself a secret. */
#define DO(call) STEP(#call, (call, 1))
#define TRUE(call) STEP(#call, amcl_reveal((uint32_t)(call)))

/* In a file of their own, so that the code is the same whatever they are. */
extern const uint8_t SEED[64], RSA_SECRET[256];

static inline void seed_generator(amcl_drbg *drbg)
{
    uint8_t seed[sizeof SEED];
    memcpy(seed, SEED, sizeof seed);
    SECRET(seed);
    amcl_drbg_init(drbg, &amcl_sha256, WHOLE(seed));
}

/* Branches on a result of the core; under valgrind, only with PLANTED in the environment. That must
 * be found, which shows that the secret reached it. */
void plant_branch(const uint8_t *result);

int check_algebra(const amcl_curve *curve);
int check_schemes(const char *name, const amcl_curve *curve);
int check_bulk(const amcl_bulk *bulk);
int check_symmetric(void);
int check_instructions(const amcl_instructions *set);
int check_rsa(void);
int check_rsa_power(const amcl_rsa_lanes *lanes);
int check_rsa_private_op(const amcl_rsa_lanes *lanes);
int check_export(void);
