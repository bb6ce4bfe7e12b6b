/* The arithmetic is exact only when rounding to nearest, and another library may have changed that.
 * The empty statements keep an operation's loads and stores between the two changes of mode. */
typedef unsigned backend_state;

INLINE backend_state backend_enter(void)
{
    backend_state callers = _mm_getcsr();
    _mm_setcsr(0x1f80);
    __asm__ volatile("" ::: "memory");
    return callers;
}

INLINE void backend_leave(backend_state callers)
{
    __asm__ volatile("" ::: "memory");
    _mm_setcsr(callers);
}
