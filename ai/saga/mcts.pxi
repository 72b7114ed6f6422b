# The root of a Monte Carlo search. A move is tried in each world in turn, and judged over them all.

from ai.saga.plain import MoveInfo, PlainMove, Verb

cdef float LEANING_VALUE = 0.02  # the chance to win that a logit of leaning is worth


cdef struct RootMove:
    Move move
    float prior
    float bonus  # to its value, while that is uncertain
    int visits
    double wins[SEATS]  # summed over the visits
    double leads[SEATS]
    int children[MAX_WORLDS]
    int winners  # not 0 once it is certain, and the same in every world
    int moves_left
    bint is_solved  # certain in every world, though perhaps not alike
    Outcome solution


cdef inline void mean_outcome(const RootMove* option, Outcome* outcome) noexcept nogil:
    cdef int seat
    if option.is_solved:
        outcome[0] = option.solution
        return
    for seat in range(SEATS):
        outcome.wins[seat] = option.wins[seat] / option.visits
        outcome.leads[seat] = option.leads[seat] / option.visits


cdef inline float mean_value(const RootMove* option, int seat) noexcept nogil:
    if option.is_solved:
        return utility(&option.solution, seat)
    return (option.wins[seat] + LEAD_WEIGHT * option.leads[seat]) / option.visits + option.bonus


@cython.final
cdef class MonteCarlo:
    """With no network, it is UCT with whole-game rollouts."""

    cdef Tree tree
    cdef Board worlds[MAX_WORLDS]
    cdef RootMove options[MAX_MOVES]
    cdef Outcome root_outcome
    cdef int world_count, count, visits, mover

    def __cinit__(self, worlds, Network network, params, uint64_t seed):
        self.tree = Tree(network, params, seed)
        self.world_count = copy_worlds(worlds, network, self.worlds)
        self.begin()

    cdef void begin(self) noexcept:
        cdef int at, world
        cdef Outcome outcome
        cdef Embedding embedding
        self.tree.clear()
        self.visits, self.mover = 0, self.worlds[0].turn
        self.count = search_moves(self.worlds, self.tree.moves)
        memset(self.options, 0, self.count * sizeof(RootMove))
        memset(&self.root_outcome, 0, sizeof(Outcome))
        memset(&outcome, 0, sizeof(Outcome))
        for world in range(self.world_count):
            if self.tree.has_network:
                self.tree.evaluate(self.worlds + world, &embedding, &outcome)
            self.tree.fill_priors(self.worlds + world, &embedding)
            blend(&self.root_outcome, 1, &outcome, 1.0 / self.world_count)
            for at in range(self.count):
                self.options[at].move = self.tree.moves[at]
                self.options[at].prior += self.tree.priors[at] / self.world_count

    cdef void simulate(self, RootMove* option) noexcept:
        cdef Board board
        cdef Outcome outcome
        cdef int seat, world = option.visits % self.world_count
        copy_board(&board, self.worlds + world)
        advance(&board, option.move)
        cdef int child = self.tree.simulate(option.children[world], &board, &outcome, self.mover, 0)
        option.children[world] = child
        option.visits += 1
        self.visits += 1
        for seat in range(SEATS):
            option.wins[seat] += outcome.wins[seat]
            option.leads[seat] += outcome.leads[seat]
        if child != NO_NODE and self.tree.nodes[child].winners and not option.is_solved:
            self.solve(option)

    cdef void solve(self, RootMove* option) noexcept:
        cdef const Node* node
        cdef Outcome outcome
        cdef int world
        for world in range(self.world_count):
            if option.children[world] == NO_NODE:
                return
            if not self.tree.nodes[option.children[world]].winners:
                return
        option.is_solved, option.winners = True, self.tree.nodes[option.children[0]].winners
        for world in range(self.world_count):
            node = self.tree.nodes + option.children[world]
            proven_outcome(node, &outcome)
            blend(&option.solution, 1, &outcome, 1.0 / self.world_count)
            option.moves_left = max(option.moves_left, node.moves_left)
            if node.winners != option.winners:
                option.winners = 0

    cdef RootMove* select(self) noexcept:
        """NULL if there is nothing left to learn."""
        cdef const Params* params = &self.tree.params
        cdef bint has_network = self.tree.has_network, is_won = False
        cdef bint may_end = self.worlds[0].hands[self.mover].size <= 1
        cdef float score, most = -1e9
        cdef float unvisited = utility(&self.root_outcome, self.mover) - params.first_play_urgency
        cdef float factor = (
            puct_factor(params, self.visits + 1) if has_network
            else params.c_uct * sqrtf(logf(self.visits + 1))
        )
        cdef RootMove* option
        cdef RootMove* best = NULL
        cdef int at
        for at in range(self.count):
            option = self.options + at
            if option.is_solved:
                is_won |= option.winners == 1 << self.mover
                continue
            if not option.visits:
                score = unvisited + factor * option.prior
                if self.visits >= WIDEN_AFTER or may_end or not has_network:
                    score = 100 + option.prior
            elif has_network:
                score = mean_value(option, self.mover) + factor * option.prior / (1 + option.visits)
            else:
                score = mean_value(option, self.mover) + factor / sqrtf(option.visits)
            if score > most:
                best, most = option, score
        # A little longer, in case there is a quicker win.
        return NULL if is_won and self.visits >= 2 * WIDEN_AFTER + self.count else best

    def moves(self):
        return [plain_move(self.options[at].move) for at in range(self.count)]

    def focus(self, leanings):
        """Before searching: keeps only these moves, and adds to each one's logit and value."""
        cdef int at, kept = 0
        cdef float total = 0
        if self.visits or not leanings.keys() & self.moves():
            raise ValueError("a search is focused before it begins, on some of its moves")
        for at, move in enumerate(self.moves()):
            if move in leanings:
                self.options[kept] = self.options[at]
                self.options[kept].prior *= expf(leanings[move])
                self.options[kept].bonus = LEANING_VALUE * leanings[move]
                total += self.options[kept].prior
                kept += 1
        self.count = kept
        for at in range(kept):
            self.options[at].prior /= total

    def search(self, budget, only=None):
        """Goes on until the budget is spent or the position is solved. `only` is one move."""
        cdef NodeCounter counter = NodeCounter(budget)
        cdef RootMove* forced = NULL if only is None else self.option_for(only)
        cdef RootMove* option
        while self.visits < 1 << 30:
            option = forced if forced else self.select()
            if not option or option.is_solved or not counter.spend():
                break
            self.simulate(option)
        counter.refund_unused()

    cdef RootMove* option_for(self, move) except NULL:
        cdef int at
        for at in range(self.count):
            if plain_move(self.options[at].move) == move:
                return self.options + at
        raise ValueError(f"{move} is not among the moves of this search")

    def move_infos(self):
        """Every move, the best first."""
        cdef int at, leader = NOBODY
        for at in range(self.count):
            if self.options[at].visits and not self.options[at].is_solved:
                if leader == NOBODY or self.options[at].visits > self.options[leader].visits:
                    leader = at
        # The most tried move is the one to trust. A solved one stopped being tried, so it is
        # placed by its value instead.
        cdef float bound = -1 if leader == NOBODY else mean_value(self.options + leader, self.mover)
        ranks = [(self.rank(self.options + at, bound), -at) for at in range(self.count)]
        return [self.move_info(self.options - <int>at) for _, at in sorted(ranks, reverse=True)]

    cdef tuple rank(self, const RootMove* option, float bound):
        if not option.visits:
            return 0, 0, option.prior
        cdef float value = mean_value(option, self.mover)
        if option.winners == 1 << self.mover:
            return 2, -option.moves_left, value
        if not option.is_solved:
            return 0, option.visits, value
        if option.solution.wins[self.mover] == 0:
            return -2, option.moves_left > 0, value  # while the game goes on, a rival may yet slip
        return 1 if value > bound else -1, 0, value

    cdef object move_info(self, const RootMove* option):
        cdef Outcome outcome = self.root_outcome
        cdef const Edge* edge
        cdef int at = option.children[0]
        if option.visits:
            mean_outcome(option, &outcome)
        line = [plain_move(option.move)]
        cdef Board board
        copy_board(&board, self.worlds)
        make(&board, option.move)
        while at != NO_NODE and board.phase <= MUSTERING and board.turn == self.mover:
            edge = self.tree.most_visited(self.tree.nodes + at)
            if not edge or not self.is_in_turn(&board):
                break
            line.append(plain_move(edge.move))
            make(&board, edge.move)
            at = edge.child
        chances = tuple([outcome.wins[seat] for seat in range(board.players)])
        return MoveInfo(tuple(line), option.visits, option.prior, chances, bool(option.is_solved))

    cdef bint is_in_turn(self, const Board* board) noexcept:
        """Whether the tree's next move is of this turn, and `advance` has not ended it."""
        return legal_moves(board, self.tree.moves) > 1 or not board.played or board.phase != TURN

    def principal_variation(self, move, int least_visits):
        """The move and the play expected after it in the first world, with every end of a turn.

        It stops at a choice that is not proven and was visited fewer than `least_visits` times.
        """
        cdef const RootMove* option = self.option_for(move)
        cdef const Edge* edge
        cdef Move step = option.move
        cdef int at = option.children[0]
        cdef Board board, unended
        copy_board(&board, self.worlds)
        line = []
        while True:
            line.append(plain_move(step))
            copy_board(&unended, &board)
            make(&unended, step)
            advance(&board, step)
            if board.turn != unended.turn or board.phase != unended.phase:
                line.append(PlainMove(Verb.END, 0, 0))
            if at == NO_NODE:
                return line
            if not self.tree.nodes[at].winners and self.tree.nodes[at].visits < least_visits:
                return line
            edge = self.expected(self.tree.nodes + at, board.turn)
            if not edge:
                return line
            step, at = edge.move, edge.child

    cdef const Edge* expected(self, const Node* node, int mover) noexcept:
        """The quickest win or the best loss if that is proven; else the most tried, or NULL."""
        cdef const Edge* best = NULL
        cdef const Edge* edge
        cdef const Node* child
        cdef double merit, most = 0
        cdef int at
        for at in range(node.tried):
            edge = self.tree.edges + node.first_edge + at
            child = self.tree.nodes + edge.child
            if node.winners:
                if child.winners != node.winners:
                    continue
                merit = proven_value(child, mover)
                if node.winners >> mover & 1:
                    merit -= child.moves_left
            elif child.winners and not child.winners >> mover & 1:
                continue  # its visits date from before it was refuted
            else:
                merit = child.visits
            if not best or merit > most:
                best, most = edge, merit
        return best
