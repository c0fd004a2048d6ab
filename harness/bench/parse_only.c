/* Parses each line of standard input with cJSON as it comes, and does nothing else. */
#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    int failed = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        cJSON *tree = cJSON_Parse(line);
        failed |= !tree;
        cJSON_Delete(tree);
    }
    free(line);
    return failed;
}
