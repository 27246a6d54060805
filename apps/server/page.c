/* Builds the page into the program, plain and compressed. */
#include "server/page.h"

/* The assembler takes in a megabyte at once; as a C array it would take the compiler seconds. */
__asm__(".pushsection .rodata\n"
        ".globl page_start, page_end, page_gzip_start, page_gzip_end\n"
        "page_start: .incbin \"" PAGE_PATH "\"\n"
        "page_end: .byte 0\n"
        "page_gzip_start: .incbin \"" PAGE_GZIP_PATH "\"\n"
        "page_gzip_end:\n"
        ".popsection\n");
