# The value and policy network: features, two ReLU layers, and the outputs of move_features.pxi.
#
# It is trained in floats and run in 16-bit fixed point, of which twice as much fits a vector.


cdef enum:
    FIRST_LAYER = 256
    SECOND_LAYER = 64
    CACHE_LINE = 64
    WEIGHT_SCALE = 16384  # a weight of 1
    SUM_SCALE = AMOUNT_SCALE * WEIGHT_SCALE >> 16  # a sum of 1

MAX_WEIGHT = 32767.0 / WEIGHT_SCALE


def limit_vectors(int most_bits):
    """Returns the width that the network now runs at. Only its speed changes."""
    return choose_vectors(most_bits)


VECTOR_BITS = limit_vectors(256)


cdef struct Embedding:  # a position as the second layer sums it up
    int16_t sums[SECOND_LAYER]


def layer_shapes(int players):
    """The rows and columns of each matrix of weights. The last row of a later one is its bias."""
    cdef Board board
    cdef Features features
    memset(&board, 0, sizeof(board))
    board.players = within(players, 2, SEATS, "the number of players")
    encode(&board, &features)
    return (
        (features.width, FIRST_LAYER), (FIRST_LAYER + 1, SECOND_LAYER), (SECOND_LAYER + 1, OUTPUTS)
    )


cdef inline void relu(const int16_t* sums, int width, Features* features) noexcept nogil:
    cdef int at, count = 0
    for at in range(width):
        features.rows[count] = at
        count += sums[at] > 0
    for at in range(count):
        features.amounts[at] = min(sums[features.rows[at]] * (AMOUNT_SCALE // SUM_SCALE), 32767)
    features.rows[count], features.amounts[count] = width, AMOUNT_SCALE
    features.count = count + 1


cdef inline void softmax(float* values, int count, float temperature) noexcept nogil:
    cdef int at
    cdef float top = values[0], total = 0
    for at in range(count):
        top = max(top, values[at])
    for at in range(count):
        values[at] = expf((values[at] - top) / temperature)
        total += values[at]
    for at in range(count):
        values[at] /= total


cdef void read_outcome(const Board* board, const float* outputs, Outcome* outcome) noexcept nogil:
    cdef float wins[SEATS]
    cdef int seat, step
    memcpy(wins, outputs + WIN_OUTPUTS, sizeof(wins))
    softmax(wins, board.players, 1)
    memset(outcome, 0, sizeof(Outcome))
    for seat in range(board.players):
        step = from_mover(board, seat)
        outcome.wins[seat] = wins[step]
        outcome.leads[seat] = max(-1, min(1, outputs[LEAD_OUTPUTS + step]))


cdef void read_logits(
    const Board* board, const float* outputs, const Move* moves, int count, float* logits
) noexcept nogil:
    cdef int indices[MAX_MOVE_FEATURES]
    cdef int reaches[LANDS]
    cdef int at, index
    measure_reaches(board, reaches)
    for at in range(count):
        logits[at] = 0
        for index in range(move_features(board, reaches, moves[at], indices)):
            logits[at] += outputs[indices[index]]


cdef class Network:
    """For one number of players. The weights are the matrices of `layer_shapes`, end to end."""

    cdef void* memory
    cdef int16_t* first
    cdef int16_t* second
    cdef int16_t* last
    cdef readonly int players

    def __cinit__(self, int players, const float[::1] weights not None):
        sizes = [rows * columns for rows, columns in layer_shapes(players)]
        if weights.shape[0] != sum(sizes):
            raise ValueError(f"the network needs {sum(sizes)} weights, not {weights.shape[0]}")
        self.memory = malloc(weights.shape[0] * sizeof(int16_t) + CACHE_LINE)
        if not self.memory:
            raise MemoryError
        self.first = <int16_t*>((<size_t>self.memory // CACHE_LINE + 1) * CACHE_LINE)
        self.second = self.first + <int>sizes[0]
        self.last = self.second + <int>sizes[1]
        self.players = players
        cdef int at
        for at in range(weights.shape[0]):
            self.first[at] = clamp(lrintf(weights[at] * WEIGHT_SCALE), -32767, 32767)

    def __dealloc__(self):
        free(self.memory)

    cdef void embed(self, const Board* board, Embedding* embedding) noexcept nogil:
        cdef Features on
        cdef int16_t sums[FIRST_LAYER]
        encode(board, &on)
        add_rows(sums, FIRST_LAYER, self.first, FIRST_LAYER, on.rows, on.amounts, on.count)
        relu(sums, FIRST_LAYER, &on)
        add_rows(
            embedding.sums, SECOND_LAYER, self.second, SECOND_LAYER, on.rows, on.amounts, on.count
        )

    cdef void head(self, const Embedding* embedding, float* outputs, int count) noexcept nogil:
        """The first `count` outputs. One `BLOCK` of them holds the outcome."""
        cdef Features on
        cdef int16_t sums[OUTPUTS]
        cdef int at
        relu(embedding.sums, SECOND_LAYER, &on)
        add_rows(sums, count, self.last, OUTPUTS, on.rows, on.amounts, on.count)
        for at in range(count):
            outputs[at] = sums[at] * <float>(1.0 / SUM_SCALE)

    cdef void forward(self, const Board* board, float* outputs) noexcept nogil:
        cdef Embedding embedding
        self.embed(board, &embedding)
        self.head(&embedding, outputs, OUTPUTS)


cdef enum:
    MAX_WORLDS = 8


cdef int copy_worlds(worlds, Network network, Board* boards) except -1:
    """Copies positions that differ only in rivals' face-down knights. Returns how many."""
    cdef Position world
    within(len(worlds), 1, MAX_WORLDS, "the number of worlds")
    legal = worlds[0].legal()
    for at, world in enumerate(worlds):
        if world is None or not world.board.players or not legal or world.legal() != legal:
            raise ValueError("the worlds must have the same legal moves, and at least one")
        if network is not None and network.players != world.board.players:
            raise ValueError("the network is for another number of players")
        copy_board(&boards[at], &world.board)
    return len(worlds)
