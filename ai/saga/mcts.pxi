# The root of a Monte Carlo search. A move is tried in each world in turn, and judged over them all.

cimport cython
from libc.math cimport logf, sqrtf
from libc.stdint cimport uint64_t
from libc.string cimport memset

from ai.saga.plain import Appraisal


cdef struct Option:
    Move move
    float prior
    int visits
    double wins[SEATS]  # summed over the visits
    double leads[SEATS]
    int children[MAX_WORLDS]
    int winners  # not 0 once it is certain, and the same in every world
    int moves_left
    bint is_solved  # certain in every world, though perhaps not alike
    Verdict solution


cdef inline void mean_verdict(const Option* option, Verdict* verdict) noexcept nogil:
    cdef int seat
    if option.is_solved:
        verdict[0] = option.solution
        return
    for seat in range(SEATS):
        verdict.wins[seat] = option.wins[seat] / option.visits
        verdict.leads[seat] = option.leads[seat] / option.visits


cdef inline float mean_worth(const Option* option, int seat) noexcept nogil:
    if option.is_solved:
        return utility(&option.solution, seat)
    return (option.wins[seat] + LEAD_WEIGHT * option.leads[seat]) / option.visits


@cython.final
cdef class MonteCarlo:
    """With no network, it is UCT with whole-game rollouts."""

    cdef Tree tree
    cdef Board worlds[MAX_WORLDS]
    cdef Option options[MAX_MOVES]
    cdef Verdict first_sight
    cdef int world_count, count, visits, mover

    def __cinit__(self, worlds, Network network, style, uint64_t seed):
        self.tree = Tree(network, style, seed)
        self.world_count = lay_out(worlds, network, self.worlds)
        self.begin()

    cdef void begin(self) noexcept:
        cdef int at, world
        cdef Verdict verdict
        self.tree.clear()
        self.visits, self.mover = 0, self.worlds[0].turn
        self.count = search_moves(self.worlds, self.tree.moves)
        memset(self.options, 0, self.count * sizeof(Option))
        memset(&self.first_sight, 0, sizeof(Verdict))
        memset(&verdict, 0, sizeof(Verdict))
        for world in range(self.world_count):
            self.tree.weigh_moves(self.worlds + world, &verdict)
            blend(&self.first_sight, 1, &verdict, 1.0 / self.world_count)
            for at in range(self.count):
                self.options[at].move = self.tree.moves[at]
                self.options[at].prior += self.tree.priors[at] / self.world_count

    cdef void simulate(self, Option* option) noexcept:
        cdef Board board
        cdef Verdict verdict
        cdef int seat, world = option.visits % self.world_count
        copy_board(&board, self.worlds + world)
        advance(&board, option.move)
        cdef int child = self.tree.visit(option.children[world], &board, &verdict, self.mover, 0)
        option.children[world] = child
        option.visits += 1
        self.visits += 1
        for seat in range(SEATS):
            option.wins[seat] += verdict.wins[seat]
            option.leads[seat] += verdict.leads[seat]
        if child != NO_NODE and self.tree.nodes[child].winners and not option.is_solved:
            self.solve(option)

    cdef void solve(self, Option* option) noexcept:
        cdef const Node* node
        cdef Verdict verdict
        cdef int world
        for world in range(self.world_count):
            if option.children[world] == NO_NODE:
                return
            if not self.tree.nodes[option.children[world]].winners:
                return
        option.is_solved, option.winners = True, self.tree.nodes[option.children[0]].winners
        for world in range(self.world_count):
            node = self.tree.nodes + option.children[world]
            certain_verdict(node, &verdict)
            blend(&option.solution, 1, &verdict, 1.0 / self.world_count)
            option.moves_left = max(option.moves_left, node.moves_left)
            if node.winners != option.winners:
                option.winners = 0

    cdef Option* select(self) noexcept:
        """NULL if there is nothing left to learn."""
        cdef const Style* style = &self.tree.style
        cdef bint is_learned = self.tree.is_learned, is_won = False
        cdef bint may_end = self.worlds[0].hands[self.mover].size <= 1
        cdef float score, most = -1e9, worth = utility(&self.first_sight, self.mover) - style.doubt
        cdef float factor = (
            curiosity(style, self.visits + 1) if is_learned
            else style.exploration * sqrtf(logf(self.visits + 1))
        )
        cdef Option* option
        cdef Option* best = NULL
        cdef int at
        for at in range(self.count):
            option = self.options + at
            if option.is_solved:
                is_won |= option.winners == 1 << self.mover
                continue
            if not option.visits:
                score = worth + factor * option.prior
                if self.visits >= THOROUGH or may_end or not is_learned:
                    score = 100 + option.prior
            elif is_learned:
                score = mean_worth(option, self.mover) + factor * option.prior / (1 + option.visits)
            else:
                score = mean_worth(option, self.mover) + factor / sqrtf(option.visits)
            if score > most:
                best, most = option, score
        # A little longer, in case there is a quicker win.
        return NULL if is_won and self.visits >= 2 * THOROUGH + self.count else best

    def search(self, budget, only=None):
        """Goes on until the budget is spent or the position is solved. `only` is one `Order`."""
        cdef Meter meter = Meter(budget)
        cdef Option* forced = NULL if only is None else self.option_for(only)
        cdef Option* option
        while self.visits < 1 << 30:
            option = forced if forced else self.select()
            if not option or option.is_solved or not meter.spend():
                break
            self.simulate(option)
        meter.settle()

    cdef Option* option_for(self, order) except NULL:
        cdef int at
        for at in range(self.count):
            if order_of(self.options[at].move) == order:
                return self.options + at
        raise ValueError(f"{order} is not among the moves of this search")

    def appraisals(self):
        """Every move, the best first."""
        cdef int at, leader = NOBODY
        for at in range(self.count):
            if self.options[at].visits and not self.options[at].is_solved:
                if leader == NOBODY or self.options[at].visits > self.options[leader].visits:
                    leader = at
        # The most tried move is the one to trust. A solved one stopped being tried, so it is
        # placed by its worth instead.
        cdef float bar = -1 if leader == NOBODY else mean_worth(self.options + leader, self.mover)
        ranks = [(self.rank(self.options + at, bar), -at) for at in range(self.count)]
        return [self.appraise(self.options - <int>at) for _, at in sorted(ranks, reverse=True)]

    cdef tuple rank(self, const Option* option, float bar):
        if not option.visits:
            return 0, 0, option.prior
        cdef float worth = mean_worth(option, self.mover)
        if option.winners == 1 << self.mover:
            return 2, -option.moves_left, worth
        if not option.is_solved:
            return 0, option.visits, worth
        if option.solution.wins[self.mover] == 0:
            return -2, option.moves_left > 0, worth  # while the game goes on, a rival may yet slip
        return 1 if worth > bar else -1, 0, worth

    cdef object appraise(self, const Option* option):
        cdef Verdict verdict = self.first_sight
        cdef const Edge* edge
        cdef int at = option.children[0]
        if option.visits:
            mean_verdict(option, &verdict)
        line = [order_of(option.move)]
        cdef Board board
        copy_board(&board, self.worlds)
        make(&board, option.move)
        while at != NO_NODE and board.phase <= MUSTERING and board.turn == self.mover:
            edge = self.tree.favourite(self.tree.nodes + at)
            if not edge or not self.is_in_turn(&board):
                break
            line.append(order_of(edge.move))
            make(&board, edge.move)
            at = edge.child
        chances = tuple([verdict.wins[seat] for seat in range(board.players)])
        return Appraisal(tuple(line), option.visits, option.prior, chances, bool(option.is_solved))

    cdef bint is_in_turn(self, const Board* board) noexcept:
        """Whether the tree's next move is of this turn, and `advance` has not ended it."""
        return legal_moves(board, self.tree.moves) > 1 or not board.played or board.phase != TURN
