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
#define ROW_BY_ROW __attribute__((optimize("no-loop-unroll-and-jam")))
#else
#define ROW_BY_ROW
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define FOR_EACH_VECTOR_WIDTH __attribute__((target_clones("avx2", "default")))
#else
#define FOR_EACH_VECTOR_WIDTH
#endif

#define BLOCK 64 /* sums that are kept in registers; a layer's width is a multiple of it */

ROW_BY_ROW
static inline void add_block(int16_t *sums, const int columns, const int16_t *weights, int width,
                             const int *rows, const int16_t *amounts, int count) {
    int16_t block[2 * BLOCK];
    for (int j = 0; j < columns; j++)
        block[j] = (int16_t)(count / 2); /* each product is rounded down, by half on average */
    for (int i = 0; i < count; i++) {
        const int16_t *row = weights + (size_t)rows[i] * width;
        const int16_t amount = amounts[i];
        for (int j = 0; j < columns; j++)
            block[j] += (int16_t)((amount * row[j]) >> 16);
    }
    for (int j = 0; j < columns; j++)
        sums[j] = block[j];
}

/* sums = the first `columns` of the chosen rows of `weights`, each times its amount, over 65536.
   Whole numbers add alike in any order, so every processor gives the same bits. */
FOR_EACH_VECTOR_WIDTH ROW_BY_ROW
static void add_rows(int16_t *sums, int columns, const int16_t *weights, int width,
                     const int *rows, const int16_t *amounts, int count) {
    int start = 0;
    for (; start + 2 * BLOCK <= columns; start += 2 * BLOCK) /* longer reads wait less for memory */
        add_block(sums + start, 2 * BLOCK, weights + start, width, rows, amounts, count);
    if (start < columns)
        add_block(sums + start, BLOCK, weights + start, width, rows, amounts, count);
}
