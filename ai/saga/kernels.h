/* What Cython cannot say: processor instructions, and a loop for each vector width. */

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

/* For any processor. The compiler makes SSE2 or NEON of it. */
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
#define AVX2 __attribute__((target("avx2")))
#else
#define AVX2 /* Visual Studio allows any instruction in any function */
#endif

#define LANES 16 /* the sums in a vector */

#ifdef _MSC_VER
static int has_avx2(void) {
    enum { EAX, EBX, ECX, EDX };
    int basic[4], features[4], extended[4];
    __cpuid(basic, 0);
    __cpuid(features, 1);
    __cpuidex(extended, 7, 0);
    /* The system must save the wide registers too, when it switches threads. */
    const int is_saved = (features[ECX] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    return is_saved && basic[EAX] >= 7 && (extended[EBX] >> 5 & 1);
}
#else
static int has_avx2(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}
#endif

AVX2 ROW_BY_ROW
static inline void add_vectors(int16_t *sums, const int vectors, const int16_t *weights, int width,
                               const int *rows, const int16_t *amounts, int count) {
    __m256i block[2 * BLOCK / LANES];
    for (int j = 0; j < vectors; j++)
        block[j] = _mm256_set1_epi16((int16_t)(count / 2));
    for (int i = 0; i < count; i++) {
        const __m256i *row = (const __m256i *)(weights + (size_t)rows[i] * width);
        const __m256i amount = _mm256_set1_epi16(amounts[i]);
        for (int j = 0; j < vectors; j++)
            block[j] = _mm256_add_epi16(
                block[j], _mm256_mulhi_epi16(amount, _mm256_loadu_si256(row + j)));
    }
    for (int j = 0; j < vectors; j++)
        _mm256_storeu_si256((__m256i *)sums + j, block[j]);
}

AVX2 ROW_BY_ROW
static void add_rows_wide(int16_t *sums, int columns, const int16_t *weights, int width,
                          const int *rows, const int16_t *amounts, int count) {
    int start = 0;
    for (; start + 2 * BLOCK <= columns; start += 2 * BLOCK) /* longer reads wait less for memory */
        add_vectors(sums + start, 2 * BLOCK / LANES, weights + start, width, rows, amounts, count);
    if (start < columns)
        add_vectors(sums + start, BLOCK / LANES, weights + start, width, rows, amounts, count);
}

static void choose_vectors(int may_be_wide) {
    add_rows = may_be_wide && has_avx2() ? add_rows_wide : add_rows_plain;
}
#else
static void choose_vectors(int may_be_wide) { (void)may_be_wide; }
#endif

static int are_vectors_wide(void) { return add_rows != add_rows_plain; }
