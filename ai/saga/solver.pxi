# An exact solver for the end of a two-player game: an AND/OR search over every legal move.
#
# It sees face-down knights, so its answer is the players' own only where nobody can hide one.


cdef enum:
    SOLVED_SIZE = 1 << 16
    MOST_TURNS = 16  # bounds the recursion

cdef enum:
    DISPROVEN, PROVEN, OUT_OF_BUDGET


cdef inline bint may_end_within(const Board* board, int turns) noexcept nogil:
    """A hand shrinks by at most one knight a turn, and only an empty one ends the game early."""
    return (
        board.hands[board.turn].size <= (turns + 1) // 2 - board.played
        or board.hands[1 - board.turn].size <= turns // 2
        or board.round + turns // 2 >= board.max_rounds
    )


cdef inline uint64_t key_of(const Board* board, int turns) noexcept nogil:
    """Its lowest bit is 0, to hold the verdict in the table."""
    cdef uint64_t key = turns
    cdef uint32_t word
    cdef size_t at
    for at in range(used_bytes(board) // 4):
        memcpy(&word, <const char*>board + 4 * at, 4)
        key = (key ^ word) * 0x9E3779B97F4A7C15ULL
        key ^= key >> 29
    return (mixed(key) | 2) >> 1 << 1


cdef inline int urgency(const Board* board, Move move) noexcept nogil:
    """From 2 down to 0. It only orders the moves."""
    return 2 if verb_of(move) == END or conquers(board, move) else verb_of(move) <= REINFORCE


@cython.final
cdef class Solver:
    """Proves that `seat` can force the game to end with a lead of `lead` points or more."""

    cdef uint64_t table[SOLVED_SIZE]  # of the positions in which a turn begins
    cdef Move killers[MOST_TURNS + 1][8]  # what last settled this point of this turn
    cdef NodeCounter counter
    cdef int seat, lead

    def __cinit__(self, seat, int lead):
        self.seat, self.lead = within(seat, 0, 1, "the seat"), lead

    def wins(self, Position position not None, turns, budget):
        """Within so many turns of either seat, this one included. None if the budget runs out."""
        within(position.board.players, 2, 2, "the number of players")
        self.counter = NodeCounter(budget)
        cdef int verdict = self.solve(&position.board, within(turns, 0, MOST_TURNS, "turns"))
        self.counter.refund_unused()
        return None if verdict == OUT_OF_BUDGET else verdict == PROVEN

    cdef int solve(self, const Board* board, int turns) except -1:
        cdef int scores[SEATS]
        if board.phase == OVER:
            count_scores(board, scores)
            return PROVEN if margin(board, scores, self.seat) >= self.lead else DISPROVEN
        if board.phase != FINAL and not (turns and may_end_within(board, turns)):
            return DISPROVEN
        if board.phase != TURN or board.played or board.hired or board.withdrew:
            return self.expand(board, turns)
        cdef uint64_t key = key_of(board, turns)
        cdef uint64_t* entry = &self.table[key >> 32 & (SOLVED_SIZE - 1)]
        if entry[0] >> 1 == key >> 1:
            return entry[0] & 1
        cdef int verdict = self.expand(board, turns)
        if verdict != OUT_OF_BUDGET:
            entry[0] = key | verdict
        return verdict

    cdef int expand(self, const Board* board, int turns) except -1:
        cdef Move moves[MAX_MOVES]
        cdef Board after
        cdef int rank, at, verdict, count = legal_moves(board, moves)
        cdef int unwanted = DISPROVEN if board.turn == self.seat else PROVEN
        cdef int point = (board.played != 0) + 2 * (board.hired != 0) + 4 * (board.withdrew != 0)
        cdef Move* killer = &self.killers[turns][point]
        cdef Move first = killer[0]
        for rank in range(3, -1, -1):
            for at in range(count):
                if (3 if moves[at] == first else urgency(board, moves[at])) != rank:
                    continue
                if not self.counter.spend():
                    return OUT_OF_BUDGET
                copy_board(&after, board)
                make(&after, moves[at])
                verdict = self.solve(&after, turns - (verb_of(moves[at]) == END))
                if verdict != unwanted:
                    killer[0] = moves[at]
                    return verdict
        return unwanted
