/* A pairing curve on plain C lanes, of the width PLAIN_LANES. Only the toolkit builds it. */
#include "../base/bytes.h"
#include "../include/amcl.h"

#define INSTANCE JOIN(PORTABLE_INSTANCE, JOIN(plain, PLAIN_LANES))
#include "lanes_plain.h"
#include "curve.h"
