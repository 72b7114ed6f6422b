# Alpha-beta with iterative deepening, judged and ordered by the network.
#
# Depth is not counted in moves: a move costs more of it the less likely it is, so the main lines
# are followed far. With three or four players it is paranoid: every rival minimises its value.

cimport cython
from libc.math cimport logf
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free


cdef enum:
    MAX_PLIES = 40
    TABLE_SIZE = 1 << 16

cdef float MOVE_COST = 0.6  # of even a certain move
cdef float DEAREST = 5  # the most that its unlikeliness adds
cdef float DEEPENING = 1
cdef float BEYOND = 10  # any value


cdef struct Ply:
    Move moves[MAX_MOVES]
    float priors[MAX_MOVES]

cdef struct Memory:  # the move that was best here last time, which is tried first
    uint32_t check
    Move move


cdef uint64_t fingerprint(const Board* board) noexcept nogil:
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
    return MOVE_COST + min(DEAREST, -logf(prior + 1e-9))


@cython.final
cdef class Minimax:
    cdef Network network
    cdef Meter meter
    cdef Board worlds[MAX_WORLDS]
    cdef int world_count, mover
    cdef bint met_horizon
    cdef float temperature
    cdef Ply* plies
    cdef Memory* table
    cdef readonly list iterations  # for each depth, the nodes spent so far and the best value

    def __cinit__(self, worlds, Network network not None, style):
        self.network, self.temperature = network, style.temperature
        self.world_count = lay_out(worlds, network, self.worlds)
        self.mover = self.worlds[0].turn
        self.plies = <Ply*>calloc(MAX_PLIES, sizeof(Ply))
        self.table = <Memory*>calloc(TABLE_SIZE, sizeof(Memory))
        if not (self.plies and self.table):
            raise MemoryError

    def __dealloc__(self):
        free(self.plies)
        free(self.table)

    def search(self, budget):
        """The best `Order` that the budget finds."""
        cdef float outputs[OUTPUTS]
        cdef float value, best, depth = 0
        cdef Ply* root = self.plies
        cdef int at, count
        self.meter = Meter(budget)
        self.network.run(self.worlds, outputs)
        count = self.weigh_moves(self.worlds, outputs, root)
        order = sorted([(-root.priors[at], at) for at in range(count)])
        order = [at for _, at in order]
        self.met_horizon, self.iterations = True, []
        while self.met_horizon and not self.meter.spent and depth < MAX_PLIES * DEAREST:
            self.met_horizon, best = False, -BEYOND
            for at in list(order):
                value = self.try_move(root.moves[at], depth - cost_of(root.priors[at]), best)
                if self.meter.spent:
                    break
                if value > best:
                    best = value
                    order.remove(at)
                    order.insert(0, at)
            self.iterations.append((budget.nodes - self.meter.credit, best))
            if best > 2:
                break  # a forced win
            depth += DEEPENING
        self.meter.settle()
        return order_of(root.moves[order[0]])

    cdef float try_move(self, Move move, float depth, float best) except? -100:
        cdef Board board
        cdef float total = 0
        cdef int world
        for world in range(self.world_count):
            copy_board(&board, self.worlds + world)
            advance(&board, move)
            if self.world_count == 1:
                return self.value(&board, depth, best, BEYOND, 1)
            total += self.value(&board, depth, -BEYOND, BEYOND, 1)
        return total / self.world_count

    cdef int weigh_moves(self, const Board* board, const float* outputs, Ply* ply) noexcept:
        cdef int count = search_moves(board, ply.moves)
        read_logits(board, outputs, ply.moves, count, ply.priors)
        soften(ply.priors, count, self.temperature)
        return count

    cdef float value(
        self, const Board* board, float depth, float alpha, float beta, int ply
    ) except? -100:
        cdef float outputs[OUTPUTS]
        cdef Verdict verdict
        if not self.meter.spend():
            return 0
        if board.phase == OVER:
            if final_verdict(board, &verdict) == 1 << self.mover:
                return 2.5 - ply / 100.0 + verdict.leads[self.mover] / 1000  # sooner is surer
            return utility(&verdict, self.mover)
        self.network.run(board, outputs)
        if depth <= 0 or ply == MAX_PLIES:
            self.met_horizon = True
            read_verdict(board, outputs, &verdict)
            return utility(&verdict, self.mover)
        cdef int count = self.weigh_moves(board, outputs, self.plies + ply)
        return self.best_of(board, count, depth, alpha, beta, ply)

    cdef float best_of(
        self, const Board* board, int count, float depth, float alpha, float beta, int ply
    ) except? -100:
        cdef Ply* here = self.plies + ply
        cdef uint64_t key = fingerprint(board)
        cdef Memory* memory = self.table + key % TABLE_SIZE
        cdef int remembered = memory.move if memory.check == key >> 32 else NOBODY
        cdef float sign = 1 if board.turn == self.mover else -1
        cdef float value, best = -sign * BEYOND
        cdef Board after
        cdef int tried, at, first
        for tried in range(count):
            first = tried
            for at in range(tried, count):
                if here.moves[at] == remembered:
                    first = at
                    break
                if here.priors[at] > here.priors[first]:
                    first = at
            here.moves[tried], here.moves[first] = here.moves[first], here.moves[tried]
            here.priors[tried], here.priors[first] = here.priors[first], here.priors[tried]
            copy_board(&after, board)
            advance(&after, here.moves[tried])
            value = MOVE_COST if here.moves[tried] == remembered else cost_of(here.priors[tried])
            value = self.value(&after, depth - value, alpha, beta, ply + 1)
            if self.meter.spent:
                return 0
            if sign * value > sign * best:
                best = value
                memory[0] = Memory(key >> 32, here.moves[tried])
            alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
            if alpha >= beta:
                break
        return best
