/* The class path of a submission. */
#include "judge/language/java/class_path.h"

#include "judge/support/system/file.h"

#define RESOURCES "src/main/resources"

const char *java_class_path(const Project *project) {
    const Strings jar_folders = project_folders_with(project, WORDS(".jar"));
    Buffer path = {0};
    buffer_put(&path, ".");
    for (size_t i = 0; i < jar_folders.count; i++)
        buffer_printf(&path, ":%s/*", jar_folders.items[i]);
    /* Maven and Gradle copy these to the classes. */
    if (folder_exists(project_path(project, RESOURCES)))
        buffer_put(&path, ":" RESOURCES);
    return buffer_finish(&path, project->arena);
}
