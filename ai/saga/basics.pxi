# Small tools that know nothing of Saga.


cdef extern from "kernels.h" nogil:
    enum: BLOCK
    int lowest_bit(uint32_t bits)
    void add_rows(
        int16_t* sums, int columns, const int16_t* weights, int width,
        const int* rows, const int16_t* amounts, int count
    )
    int choose_vectors(int most_bits)


cdef inline int clamp(int value, int low, int high) noexcept nogil:
    return low if value < low else high if value > high else value


cdef inline uint64_t mixed(uint64_t bits) noexcept nogil:
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline uint32_t splitmix(uint64_t* rng) noexcept nogil:
    """SplitMix64."""
    rng[0] += 0x9E3779B97F4A7C15ULL
    return mixed(rng[0]) >> 32


cdef inline int below(uint64_t* rng, int count) noexcept nogil:
    return (<uint64_t>splitmix(rng) * count) >> 32


cdef inline float uniform(uint64_t* rng) noexcept nogil:
    """Between 0 and 1, and never either."""
    return ((splitmix(rng) >> 9) + 0.5) / 8388608.0


cdef class NodeCounter:
    """Spends an `ai.limit.Budget` a few nodes at a time, since asking it costs more than a node."""

    cdef object budget
    cdef int granted
    cdef bint spent

    def __init__(self, budget):
        self.budget = budget

    cdef inline bint spend(self) except -1:
        if self.granted == 0 and not self.spent:
            self.granted = self.budget.grant(64)
            self.spent = self.granted == 0
        if self.spent:
            return False
        self.granted -= 1
        return True

    cdef refund_unused(self):
        self.budget.refund(self.granted)
        self.granted = 0
