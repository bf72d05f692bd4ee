/* Feeds the harness the same random inputs every time, with no need of libFuzzer. */

#include <stdio.h>

#include "harness.h"

enum { INPUTS = 5000, INPUT_SIZE = 512 };

static uint8_t next_byte(void) {
    static uint64_t state;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state >> 56;
}

int main(void) {
    for (int count = 0; count < INPUTS; count++) {
        uint8_t input[INPUT_SIZE];
        for (int at = 0; at < INPUT_SIZE; at++) input[at] = next_byte();
        LLVMFuzzerTestOneInput(input, sizeof input);
    }
    printf("%d seeded inputs passed\n", INPUTS);
}
