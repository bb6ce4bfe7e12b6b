/* For a self-test, which returns the line of its first failure. `out` is its buffer. */
#ifndef AMCL_KNOWN_ANSWERS_H
#define AMCL_KNOWN_ANSWERS_H

#define EXPECT(fact)                                                                               \
    do {                                                                                           \
        if (!(fact))                                                                               \
            return __LINE__;                                                                       \
    } while (0)
#define WROTE(answer) (memcmp(out, answer, sizeof(answer)) == 0)
#define WHOLE(array) array, sizeof(array)

#endif
