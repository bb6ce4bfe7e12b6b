/* Sends standard output to the UART, which simavr prints, and stops the simulator at exit. */
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <stdio.h>

static int put(char c, FILE *stream)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = c;
    return 0;
}

static FILE console = FDEV_SETUP_STREAM(put, NULL, _FDEV_SETUP_WRITE);

__attribute__((constructor)) static void open_console(void)
{
    UCSR0B = _BV(TXEN0);
    stdout = &console;
}

__attribute__((destructor)) static void stop(void)
{
    cli();
    sleep_mode();
}
