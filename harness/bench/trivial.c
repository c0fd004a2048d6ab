/* The cheapest program that still answers a case. */
#include <unistd.h>

int main(void) {
    return write(STDOUT_FILENO, "ok\n", 3) != 3;
}
