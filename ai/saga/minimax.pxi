# Alpha-beta with iterative deepening, evaluated and ordered by the network.
#
# Depth is not counted in moves: a move costs more of it the less likely it is, so the main lines
# are followed far. With three or four players it is paranoid: every rival minimises its value.


cdef enum:
    MAX_PLIES = 40
    TABLE_SIZE = 1 << 16

cdef float MOVE_COST = 0.6  # the depth that even a move with a prior of 1 uses up
cdef float MAX_REDUCTION = 5  # the most that a low prior adds to that
cdef float DEPTH_STEP = 1  # between iterations
cdef float INFINITE = 10  # beyond any value


cdef struct Ply:
    Move moves[MAX_MOVES]
    float priors[MAX_MOVES]

cdef struct TableEntry:  # of the transposition table: the last best move, to be tried first
    uint32_t check
    Move move


cdef uint64_t position_hash(const Board* board) noexcept nogil:
    cdef uint64_t bits = board.round * 256 + board.turn * 32 + board.phase * 8
    cdef const Troop* troop
    cdef int at
    bits += board.played * 4 + board.hired * 2 + board.withdrew
    for at in range(board.players):
        bits = mixed(bits) + (<uint64_t>board.fame[at] << 32) + board.hands[at].kinds
    for at in range(LANDS):
        bits = mixed(bits) + board.lands[at].knights * 8 + board.lands[at].owner
    for at in range(board.troop_count):
        troop = &board.troops[at]
        bits += mixed((troop.knights * 8 + troop.land) * 4 + troop.owner)
    return mixed(bits)


cdef inline float cost_of(float prior) noexcept nogil:
    return MOVE_COST + min(MAX_REDUCTION, -logf(prior + 1e-9))


@cython.final
cdef class Minimax:
    cdef Network network
    cdef NodeCounter counter
    cdef Board worlds[MAX_WORLDS]
    cdef int world_count, mover
    cdef bint met_horizon
    cdef float temperature
    cdef Ply* plies
    cdef TableEntry* table
    cdef readonly list iterations  # for each depth, the nodes spent so far and the best value

    def __cinit__(self, worlds, Network network not None, params):
        self.network, self.temperature = network, params.softmax_temperature
        self.world_count = copy_worlds(worlds, network, self.worlds)
        self.mover = self.worlds[0].turn
        self.plies = <Ply*>calloc(MAX_PLIES, sizeof(Ply))
        self.table = <TableEntry*>calloc(TABLE_SIZE, sizeof(TableEntry))
        if not (self.plies and self.table):
            raise MemoryError

    def __dealloc__(self):
        free(self.plies)
        free(self.table)

    def search(self, budget):
        """The best `PlainMove` that the budget finds."""
        cdef float outputs[OUTPUTS]
        cdef float value, best, depth = 0
        cdef Ply* root = self.plies
        cdef int at, count
        self.counter = NodeCounter(budget)
        self.network.forward(self.worlds, outputs)
        count = self.fill_priors(self.worlds, outputs, root)
        order = sorted([(-root.priors[at], at) for at in range(count)])
        order = [at for _, at in order]
        self.met_horizon, self.iterations = True, []
        while self.met_horizon and not self.counter.spent and depth < MAX_PLIES * MAX_REDUCTION:
            self.met_horizon, best = False, -INFINITE
            for at in list(order):
                value = self.try_move(root.moves[at], depth - cost_of(root.priors[at]), best)
                if self.counter.spent:
                    break
                if value > best:
                    best = value
                    order.remove(at)
                    order.insert(0, at)
            self.iterations.append((budget.nodes - self.counter.granted, best))
            if best > 2:
                break  # a forced win
            depth += DEPTH_STEP
        self.counter.refund_unused()
        return plain_move(root.moves[order[0]])

    cdef float try_move(self, Move move, float depth, float best) except? -100:
        cdef Board board
        cdef float total = 0
        cdef int world
        for world in range(self.world_count):
            copy_board(&board, self.worlds + world)
            advance(&board, move)
            if self.world_count == 1:
                return self.alpha_beta(&board, depth, best, INFINITE, 1)
            total += self.alpha_beta(&board, depth, -INFINITE, INFINITE, 1)
        return total / self.world_count

    cdef int fill_priors(self, const Board* board, const float* outputs, Ply* ply) noexcept:
        cdef int count = search_moves(board, ply.moves)
        read_logits(board, outputs, ply.moves, count, ply.priors)
        softmax(ply.priors, count, self.temperature)
        return count

    cdef float alpha_beta(
        self, const Board* board, float depth, float alpha, float beta, int ply
    ) except? -100:
        cdef float outputs[OUTPUTS]
        cdef Outcome outcome
        if not self.counter.spend():
            return 0
        if board.phase == OVER:
            if final_outcome(board, &outcome) == 1 << self.mover:
                return 2.5 - ply / 100.0 + outcome.leads[self.mover] / 1000  # sooner is surer
            return utility(&outcome, self.mover)
        self.network.forward(board, outputs)
        if depth <= 0 or ply == MAX_PLIES:
            self.met_horizon = True
            read_outcome(board, outputs, &outcome)
            return utility(&outcome, self.mover)
        cdef int count = self.fill_priors(board, outputs, self.plies + ply)
        return self.best_of(board, count, depth, alpha, beta, ply)

    cdef float best_of(
        self, const Board* board, int count, float depth, float alpha, float beta, int ply
    ) except? -100:
        cdef Ply* here = self.plies + ply
        cdef uint64_t key = position_hash(board)
        cdef TableEntry* entry = self.table + key % TABLE_SIZE
        cdef int hash_move = entry.move if entry.check == key >> 32 else NOBODY
        cdef float sign = 1 if board.turn == self.mover else -1
        cdef float value, best = -sign * INFINITE
        cdef Board after
        cdef int tried, at, first
        for tried in range(count):
            first = tried
            for at in range(tried, count):
                if here.moves[at] == hash_move:
                    first = at
                    break
                if here.priors[at] > here.priors[first]:
                    first = at
            here.moves[tried], here.moves[first] = here.moves[first], here.moves[tried]
            here.priors[tried], here.priors[first] = here.priors[first], here.priors[tried]
            copy_board(&after, board)
            advance(&after, here.moves[tried])
            value = MOVE_COST if here.moves[tried] == hash_move else cost_of(here.priors[tried])
            value = self.alpha_beta(&after, depth - value, alpha, beta, ply + 1)
            if self.counter.spent:
                return 0
            if sign * value > sign * best:
                best = value
                entry[0] = TableEntry(key >> 32, here.moves[tried])
            alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
            if alpha >= beta:
                break
        return best
