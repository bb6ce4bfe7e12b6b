/* What the portable back end tells the templates. */
#include "../include/amcl.h"

#define INSTANCE PORTABLE_INSTANCE

/* Integer arithmetic has no processor state to save. */
typedef int backend_state;
#define backend_enter() 0
#define backend_leave(state) (void)(state)
