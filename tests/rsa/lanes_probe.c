/* Follows an instance of csrc/vector/rsa.h, to reach its products. Digits lie as in a twin. */

static void fill(twin *x, const double *digits, int n)
{
    memset(x, 0, sizeof *x);
    memcpy(DIGIT(x, 0), digits, 2 * (size_t)n * sizeof *digits);
}

/* a = a b / R, or a^2 / R if b is NULL. */
void JOIN(probe_product, BACKEND)(double *a, const double *b, int n, const amcl_bytes moduli[2])
{
    word room[2][2 * FACTOR_DIGITS];
    modulus m[2];
    twin_modulus both = {0};
    twin x, y;
    for (int side = 0; side < 2; side++)
        amcl_vm_modulus(&m[side], room[side], moduli[side]);
    twin_set_modulus(&both, n, (power_task[]){{.m = &m[0]}, {.m = &m[1]}});
    fill(&x, a, n);
    if (b) {
        fill(&y, b, n);
        twin_mul(&both, &x, &x, &y);
    } else {
        twin_square(&both, &x);
    }
    memcpy(a, DIGIT(&x, 0), 2 * (size_t)n * sizeof *a);
}
