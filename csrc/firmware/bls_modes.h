/* What stops a key that is made from others' keys from forging an aggregate of BLS signatures:
 * distinct messages, the key in each message, or a proof of possession. amcl.h includes this. */
#ifndef AMCL_BLS_MODES_H
#define AMCL_BLS_MODES_H

enum { AMCL_BLS_BASIC, AMCL_BLS_AUG, AMCL_BLS_POP };

#endif
