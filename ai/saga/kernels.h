/* What Cython cannot say: a processor instruction, and a loop built for each vector width. */

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
static __inline int lowest_bit(uint32_t bits) {
    unsigned long at;
    _BitScanForward(&at, bits);
    return (int)at;
}
#else
#define lowest_bit __builtin_ctz
#endif

#if defined(__GNUC__) && !defined(__clang__)
/* GCC would merge two rows into one loop, and then fail to vectorise it: ten times slower. */
#define ROW_BY_ROW __attribute__((optimize("no-loop-unroll-and-jam", "fp-contract=off")))
#else
#define ROW_BY_ROW
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define FOR_EACH_VECTOR_WIDTH __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FOR_EACH_VECTOR_WIDTH
#endif

#define BLOCK 64 /* as many sums as fit in registers; a layer's width is a multiple of it */

/* sums = the chosen rows of `weights`, each times its amount. The order of addition is fixed, so
   every vector width gives the same bits. */
FOR_EACH_VECTOR_WIDTH ROW_BY_ROW
static void add_rows(float *sums, const float *weights, int width, const int *rows,
                     const float *amounts, int count) {
    for (int start = 0; start < width; start += BLOCK) {
        float block[BLOCK] = {0};
        for (int i = 0; i < count; i++) {
            const float *row = weights + (size_t)rows[i] * width + start;
            const float amount = amounts[i];
            for (int j = 0; j < BLOCK; j++)
                block[j] += amount * row[j];
        }
        for (int j = 0; j < BLOCK; j++)
            sums[start + j] = block[j];
    }
}
