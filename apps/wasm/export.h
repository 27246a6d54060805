/* Makes a function callable from the page, beside those of the public header. */
#ifndef WASM_EXPORT_H
#define WASM_EXPORT_H

#define WASM_EXPORT __attribute__((visibility("default")))

#endif
