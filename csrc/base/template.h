/* How one header serves many fields and groups. A template has no include guard, and names its
 * static functions and its constants through the macros below. With FE defined as fp2, F(add) is
 * fp2_add.
 *
 *   FE        the type of a field element         F(name)    its functions
 *   FIELD     the prefix of a prime's constants   K(NAME)    those constants
 *   SUBFIELD  the field that FE extends           SUB(name)  its functions
 *   GE        the type of a group element         G(name)    its functions
 *   GROUP     the prefix of a group's constants   GK(NAME)   those constants
 *   TARGET    the field in which GT lies          TF(name)   its functions
 *   INSTANCE  a curve on one back end             EXPORTED(name)  its descriptors */
#ifndef AMCL_TEMPLATE_H
#define AMCL_TEMPLATE_H

#define JOIN_EXPANDED(prefix, name) prefix##_##name
#define JOIN(prefix, name) JOIN_EXPANDED(prefix, name)
#define QUOTE_EXPANDED(name) #name
#define QUOTE(name) QUOTE_EXPANDED(name)

#define F(name) JOIN(FE, name)
#define K(name) JOIN(FIELD, name)
#define SUB(name) JOIN(SUBFIELD, name)
#define G(name) JOIN(GE, name)
#define GK(name) JOIN(GROUP, name)
#define EXPORTED(name) JOIN(INSTANCE, name)

/* GT's names come from JOIN and are macros for these, and a macro cannot expand within itself. */
#define JOIN_AGAIN_EXPANDED(prefix, name) prefix##_##name
#define JOIN_AGAIN(prefix, name) JOIN_AGAIN_EXPANDED(prefix, name)
#define TF(name) JOIN_AGAIN(TARGET, name)

#define BASE K(BASE_BITS)
#define DIGITS K(DIGIT_COUNT)
#define DIGIT_MASK (((word)1 << BASE) - 1)
#define FIELD_EXCESS (BASE * DIGITS - K(BITS))

#endif
