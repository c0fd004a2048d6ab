/* From the table of languages in Kattis's problem package format (appendix/languages.md). */
#include "judge/language/known_endings.h"

#include "judge/support/error.h"

#include <string.h>

/* `.pl` is Prolog there, but in a classroom as often Perl. */
static const KnownLanguage known[] = {
    {"ada", "Ada", ".adb .ads "},
    {"algol68", "Algol 68", ".a68 "},
    {"apl", "APL", ".apl "},
    {"cobol", "COBOL", ".cob "},
    {"crystal", "Crystal", ".cr "},
    {"csharp", "C#", ".cs "},
    {"d", "D", ".d "},
    {"dart", "Dart", ".dart "},
    {"elixir", "Elixir", ".ex "},
    {"erlang", "Erlang", ".erl "},
    {"forth", "Forth", ".fth .4th .forth .frt "},
    {"fortran", "Fortran", ".f90 "},
    {"fsharp", "F#", ".fs "},
    {"gerbil", "Gerbil", ".ss "},
    {"haskell", "Haskell", ".hs "},
    {"julia", "Julia", ".jl "},
    {"kotlin", "Kotlin", ".kt "},
    {"lisp", "Common Lisp", ".lisp .cl "},
    {"lua", "Lua", ".lua "},
    {"modula2", "Modula-2", ".mod .def "},
    {"nim", "Nim", ".nim "},
    {"objectivec", "Objective-C or Octave", ".m "},
    {"ocaml", "OCaml", ".ml "},
    {"odin", "Odin", ".odin "},
    {"pascal", "Pascal", ".pas "},
    {"perl", "Perl", ".pm "},
    {"php", "PHP", ".php "},
    {"prolog", "Perl or Prolog", ".pl "},
    {"racket", "Racket", ".rkt "},
    {"ruby", "Ruby", ".rb "},
    {"scala", "Scala", ".scala "},
    {"simula", "Simula", ".sim "},
    {"smalltalk", "Smalltalk", ".st "},
    {"snobol", "Snobol", ".sno "},
    {"swift", "Swift", ".swift "},
    {"typescript", "TypeScript", ".ts "},
    {"visualbasic", "Visual Basic", ".vb "},
    {"zig", "Zig", ".zig "},
    /* Taught in courses, though the format does not have them. */
    {NULL, "Assembly", ".asm "},
    {NULL, "Clojure", ".clj "},
    {NULL, "COBOL", ".cbl "},
    {NULL, "Elixir", ".exs "},
    {NULL, "Fortran", ".f .for .f77 .f95 .f03 .f08 "},
    {NULL, "F#", ".fsx "},
    {NULL, "Groovy", ".groovy "},
    {NULL, "Pascal", ".lpr .dpr .pp "},
    {NULL, "Processing", ".pde "},
    {NULL, "R", ".r "},
    {NULL, "Scheme", ".scm "},
    {NULL, "Standard ML", ".sml "},
    {NULL, "Tcl", ".tcl "},
};

const KnownLanguage *known_language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    const char *slash = strrchr(path, '/');
    if (!ending || strcmp(slash ? slash + 1 : path, "go.mod") == 0)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        for (const char *found = known[i].endings; (found = strcasestr(found, ending)); found++)
            if (found[strlen(ending)] == ' ')
                return &known[i];
    }
    return NULL;
}
