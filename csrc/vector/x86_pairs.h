/* Two pairs of neighbouring doubles, from two places in memory, as one AVX vector. */

INLINE __m256d load_two_pairs(const double *const *rows, size_t at)
{
    const __m256d low = _mm256_castpd128_pd256(_mm_loadu_pd(&rows[0][at]));
    return _mm256_insertf128_pd(low, _mm_loadu_pd(&rows[1][at]), 1);
}

INLINE void store_two_pairs(double *const *rows, size_t at, __m256d pairs)
{
    _mm_storeu_pd(&rows[0][at], _mm256_castpd256_pd128(pairs));
    _mm_storeu_pd(&rows[1][at], _mm256_extractf128_pd(pairs, 1));
}
