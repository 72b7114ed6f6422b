# The value and policy network: features, two ReLU layers, and the outputs of move_features.pxi.


cdef enum:
    FIRST_LAYER = 128
    SECOND_LAYER = 64
    CACHE_LINE = 64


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


cdef inline void relu(const float* sums, int width, Features* features) noexcept nogil:
    cdef int at, count = 0
    for at in range(width):
        features.rows[count], features.amounts[count] = at, sums[at]
        count += sums[at] > 0
    features.rows[count], features.amounts[count] = width, 1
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
    cdef int at, index
    for at in range(count):
        logits[at] = 0
        for index in range(move_features(board, moves[at], indices)):
            logits[at] += outputs[indices[index]]


cdef class Network:
    """For one number of players. The weights are the matrices of `layer_shapes`, end to end."""

    cdef void* memory
    cdef float* first
    cdef float* second
    cdef float* last
    cdef readonly int players

    def __cinit__(self, int players, const float[::1] weights not None):
        sizes = [rows * columns for rows, columns in layer_shapes(players)]
        if weights.shape[0] != sum(sizes):
            raise ValueError(f"the network needs {sum(sizes)} weights, not {weights.shape[0]}")
        self.memory = malloc(weights.nbytes + CACHE_LINE)
        if not self.memory:
            raise MemoryError
        self.first = <float*>((<size_t>self.memory // CACHE_LINE + 1) * CACHE_LINE)
        self.second = self.first + <int>sizes[0]
        self.last = self.second + <int>sizes[1]
        self.players = players
        memcpy(self.first, &weights[0], weights.nbytes)

    def __dealloc__(self):
        free(self.memory)

    cdef void forward(self, const Board* board, float* outputs) noexcept nogil:
        cdef Features on
        encode(board, &on)
        add_rows(outputs, self.first, FIRST_LAYER, on.rows, on.amounts, on.count)
        relu(outputs, FIRST_LAYER, &on)
        add_rows(outputs, self.second, SECOND_LAYER, on.rows, on.amounts, on.count)
        relu(outputs, SECOND_LAYER, &on)
        add_rows(outputs, self.last, OUTPUTS, on.rows, on.amounts, on.count)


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
