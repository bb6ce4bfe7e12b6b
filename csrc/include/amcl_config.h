/* The options of the core, which every file reads first. `amcl export` writes its choices here.
 * Elsewhere each has its default, or comes from the compiler's command line. */
