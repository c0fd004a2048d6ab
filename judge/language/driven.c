/* Keeping a script's own `main` from running when a driver imports it for its functions. */
#include "judge/language/driven.h"

#include "judge/language/interface/edit.h"
#include "judge/language/interface/scan.h"

/* In Python, JavaScript or shell. */
static Pattern definition = {
    .source = "(?m)^(?|(?:export )?(?:def|class|function) ++(?<name>\\w++)|(?<name>\\w++) *+\\(\\) *+\\{|"
              "(?:export )?(?:const|let|var) ++(?<name>\\w++) *+= *+(?:function|\\(|\\w++ *+=>))"};

/* A driver that uses none of its names imports it in order to run it. */
static bool is_used_by(const Source *source, const Source *driver) {
    Match match;
    for (size_t at = 0; pattern_find(&definition, source->code, at, &match); at = match_end(&match, source->code)) {
        const Text name = match_group(&match, "name");
        if (!text_equal(name, text_of("main")) && scan_find_word(driver->code, 0, name))
            return true;
    }
    return false;
}

bool driven_guard_mains(const Project *project, Pattern *call, const char *guarded, Error *error) {
    const Source *driver = project->entry;
    for (Source *source = project->sources.items; driver->is_instructors && source < project_end(project); source++)
        if (!source->is_instructors && source->is_imported && source->language == driver->language &&
            is_used_by(source, driver) && !edit_matches(project, source, source->code, call, guarded, error))
            return false;
    return true;
}
