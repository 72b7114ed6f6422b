/* What Cython cannot say: processor instructions, and a loop for each vector width. */

#include <stddef.h>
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

#define BLOCK 64 /* sums that are kept in registers; a layer's width is a multiple of it */

/* sums = the first `columns` of the chosen rows of `weights`, each times its amount, over 65536.
   Whole numbers add alike in any order, so every loop of this kind gives the same bits. */
typedef void AddRows(int16_t *sums, int columns, const int16_t *weights, int width,
                     const int *rows, const int16_t *amounts, int count);

/* For any processor. On ARM the compiler makes NEON of it. */
ROW_BY_ROW
static void add_rows_plain(int16_t *sums, int columns, const int16_t *weights, int width,
                           const int *rows, const int16_t *amounts, int count) {
    for (int start = 0; start < columns; start += BLOCK) {
        int16_t block[BLOCK];
        for (int j = 0; j < BLOCK; j++)
            block[j] = (int16_t)(count / 2); /* each product is rounded down, by half on average */
        for (int i = 0; i < count; i++) {
            const int16_t *row = weights + (size_t)rows[i] * width + start;
            const int16_t amount = amounts[i];
            for (int j = 0; j < BLOCK; j++)
                block[j] += (int16_t)((amount * row[j]) >> 16);
        }
        for (int j = 0; j < BLOCK; j++)
            sums[start + j] = block[j];
    }
}

static AddRows *add_rows = add_rows_plain;

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <immintrin.h>

#if defined(__GNUC__) || defined(__clang__)
#include <cpuid.h>
#define USING(set) __attribute__((target(set)))
#define read_cpuid(leaf, to) __cpuid_count(leaf, 0, to[0], to[1], to[2], to[3])
#else
#define USING(set) /* Visual Studio allows any instruction in any function */
#define read_cpuid(leaf, to) __cpuidex(to, leaf, 0)
#endif

/* Not `__builtin_cpu_supports`: Visual Studio lacks it, and Zig's says no on Windows. */
USING("xsave")
static int has_avx2(void) {
    enum { EAX, EBX, ECX, EDX };
    int basic[4], features[4], extended[4];
    read_cpuid(0, basic);
    read_cpuid(1, features);
    read_cpuid(7, extended);
    /* The system must save the wide registers too, when it switches threads. */
    const int is_saved = (features[ECX] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    return is_saved && basic[EAX] >= 7 && (extended[EBX] >> 5 & 1);
}

/* The plain loop from `start` on, for as long as a whole block of `vectors` is left.
   It is spelt out because Clang does not find the instruction for a product's high half. */
#define ADD_BLOCKS(mm, bits, vectors)                                                              \
    for (; start + vectors * bits / 16 <= columns; start += vectors * bits / 16) {                 \
        __m##bits##i block[vectors];                                                               \
        for (int j = 0; j < vectors; j++)                                                          \
            block[j] = mm##_set1_epi16((int16_t)(count / 2));                                      \
        for (int i = 0; i < count; i++) {                                                          \
            const __m##bits##i *row = (const void *)(weights + (size_t)rows[i] * width + start);   \
            const __m##bits##i amount = mm##_set1_epi16(amounts[i]);                               \
            for (int j = 0; j < vectors; j++)                                                      \
                block[j] = mm##_add_epi16(                                                         \
                    block[j], mm##_mulhi_epi16(amount, mm##_loadu_si##bits(row + j)));             \
        }                                                                                          \
        for (int j = 0; j < vectors; j++)                                                          \
            mm##_storeu_si##bits((__m##bits##i *)(sums + start) + j, block[j]);                    \
    }

ROW_BY_ROW
static void add_rows_sse2(int16_t *sums, int columns, const int16_t *weights, int width,
                          const int *rows, const int16_t *amounts, int count) {
    int start = 0;
    ADD_BLOCKS(_mm, 128, 8)
}

USING("avx2") ROW_BY_ROW
static void add_rows_avx2(int16_t *sums, int columns, const int16_t *weights, int width,
                          const int *rows, const int16_t *amounts, int count) {
    int start = 0;
    ADD_BLOCKS(_mm256, 256, 8) /* longer reads wait less for memory */
    ADD_BLOCKS(_mm256, 256, 4)
}

/* Takes the widest loop that the processor can run, up to `most_bits`. The plain one counts as 0. */
static int choose_vectors(int most_bits) {
    const int bits = most_bits >= 256 && has_avx2() ? 256 : most_bits >= 128 ? 128 : 0;
    add_rows = bits == 256 ? add_rows_avx2 : bits == 128 ? add_rows_sse2 : add_rows_plain;
    return bits;
}
#else
static int choose_vectors(int most_bits) { return 0; }
#endif
