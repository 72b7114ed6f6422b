# Names the feature layout by what it makes of fixed positions, so that nobody has to remember to.


cdef void deal_at_random(Board* board, int players, uint64_t* rng) noexcept:
    """Not from the components, which may change without the features doing so."""
    cdef int at
    memset(board, 0, sizeof(Board))
    board.players, board.round = players, 1
    board.powers = below(rng, 2 << HOLLOW)
    board.troop_limit = 5 + below(rng, 2)
    board.max_rounds = 5 + below(rng, 40)
    board.loops_until = below(rng, 30)
    for at in range(12 * players):
        put(&board.hands[at % players], below(rng, KINDS))
    for at in range(LANDS):
        board.lands[at].owner, board.lands[at].income = NOBODY, below(rng, 4)
        post_defenders(board, at, 1u << below(rng, KINDS))


def feature_fingerprint(int players):
    """A hash of the features of every position and legal move in some random games."""
    cdef Board board
    cdef Features on
    cdef Move moves[MAX_MOVES]
    cdef int indices[MAX_MOVE_FEATURES]
    cdef int reaches[LANDS]
    cdef int at, index, count
    cdef uint64_t rng = 0, bits = WIN_OUTPUTS * OUTPUTS + LEAD_OUTPUTS
    for _ in range(64):
        deal_at_random(&board, within(players, 2, SEATS, "the number of players"), &rng)
        while board.phase != OVER:
            encode(&board, &on)
            for at in range(on.count):
                bits = mixed(mixed(bits + on.rows[at]) + on.amounts[at])
            measure_reaches(&board, reaches)
            count = legal_moves(&board, moves)
            for at in range(count):
                for index in range(move_features(&board, reaches, moves[at], indices)):
                    bits = mixed(bits + indices[index])
            make(&board, moves[below(&rng, count)])
    return f"{bits:016x}"
