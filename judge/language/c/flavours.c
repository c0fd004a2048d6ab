/* Two builds with the sanitizers, which differ only in what unset memory holds, and one for valgrind. */
#include "judge/language/c/flavours.h"

/* Only what is an invalid access or a lost number. The rest of `undefined` also stops programs that do no harm, as
 * with an array of no items. The macro would let a program tell that it is checked. Half of the link would go to
 * checking the sanitizers' own libraries for missing names. */
#define SANITIZERS(fill)                                                                                           \
    WORDS("-g", "-O0", "-fno-omit-frame-pointer", "-fsanitize=address,bounds,signed-integer-overflow",             \
          "-fsanitize-recover=address,bounds,signed-integer-overflow", ("-ftrivial-auto-var-init=" fill),          \
          "-U__SANITIZE_ADDRESS__", "-U_FORTIFY_SOURCE", "-Wno-error", "-Wl,--allow-shlib-undefined",              \
          ("-Wl,--wrap=main,--wrap=__ubsan_handle_out_of_bounds,-u,main," INSTRUMENTS "/judge_checks.o"))

/* GCC warns of what may be unset only while it optimises, and must not then drop an allocation or a store. The last
 * two take back a part of CPP_FLAGS: a trap would say nothing. */
static const char *const own_flags[] = {"-Og",
                                        "-pipe",
                                        "-fno-tree-dce",
                                        "-Wuninitialized",
                                        "-Wmaybe-uninitialized",
                                        "-fno-diagnostics-show-caret",
                                        "-D_GLIBCXX_SANITIZE_VECTOR",
                                        "-DJUDGE_CHECKED",
                                        "-fno-sanitize-undefined-trap-on-error",
                                        NULL};

/* A plain `inline` function, or a class's constant that is passed by reference, links only once it is optimised
 * away. The second flag keeps the allocations. */
static const char *const optimising[] = {"-O2", "-fno-builtin", NULL};

/* The judge goes by the reports, and not by a status. */
#define REPORTING "stack_trace_format='" FRAME_MARK "\t%n\t%l\t%s\t%f':print_summary=0:exitcode=0"
#define OPTIONS(fill)                                                                                              \
    WORDS(("ASAN_OPTIONS=" REPORTING ":print_legend=0:handle_abort=1:handle_sigill=1:detect_leaks=1:"              \
           "verify_asan_link_order=0:detect_stack_use_after_return=1:detect_odr_violation=0:allocator_may_return_" \
           "null=1:"                                                                                               \
           "quarantine_size_mb=64:suppress_equal_pcs=0:halt_on_error=" HALTS                                       \
           ":max_malloc_fill_size=1048576:malloc_fill_byte=" fill),                                                \
          ("UBSAN_OPTIONS=" REPORTING ":print_stacktrace=1"))

/* 254 is the byte of GCC's own pattern. The two are as long, so that the stack is in the same place. */
const FlavourRecipe c_checked = {SANITIZERS("zero"), own_flags, optimising, .variables = OPTIONS("000")};
const FlavourRecipe c_patterned = {SANITIZERS("pattern"), own_flags, optimising, .variables = OPTIONS("254")};

/* Valgrind 3.19 cannot read all of the DWARF 5 that newer compilers write. */
const FlavourRecipe c_watched = {.own_flags = WORDS("-gdwarf-4", "-O0"),
                                 .runner = WORDS("valgrind", "-q", "--vgdb=no",
                                                 "--fullpath-after=", "--num-callers=30", "--read-inline-info=no",
                                                 "--error-exitcode=1", "--exit-on-first-error=yes")};

const CacheRecipe c_instruments = {
    "the checks of C", .file = "judge_checks.c", .embedded = "judge/language/c/driver/judge_checks.h",
    .command = WORDS("gcc", "-c", "-O1", "-fPIC", "-fno-omit-frame-pointer", "judge_checks.c")};
