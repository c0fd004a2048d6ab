#!/bin/sh
# Prints the assembly that compiles the named text files into the binary, in the layout that embedded.c reads.
printf '\t.section .note.GNU-stack,"",%%progbits\n\t.section .rodata.embedded,"a"\n'
printf '\t.globl embedded_bytes\nembedded_bytes:\n'
for path in "$@"; do
    printf '\t.asciz "%s"\n\t.incbin "%s"\n\t.byte 0\n' "$path" "$path"
done
printf '\t.byte 0\n'
