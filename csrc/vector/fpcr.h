/* What mxcsr.h does, on AArch64. A control register of 0 rounds to nearest and traps nothing.
 * Writing it may stall the processor, so the usual caller, who has 0 there, is spared that. */
#if defined(__clang__)
#define read_fpcr() __builtin_arm_rsr64("fpcr")
#define write_fpcr(value) __builtin_arm_wsr64("fpcr", value)
#else
#define read_fpcr __builtin_aarch64_get_fpcr
#define write_fpcr __builtin_aarch64_set_fpcr
#endif

typedef uint32_t backend_state;

INLINE backend_state backend_enter(void)
{
    const backend_state callers = (backend_state)read_fpcr();
    if (callers)
        write_fpcr(0);
    __asm__ volatile("" ::: "memory");
    return callers;
}

INLINE void backend_leave(backend_state callers)
{
    __asm__ volatile("" ::: "memory");
    if (callers)
        write_fpcr(callers);
}
