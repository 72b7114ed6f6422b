# The tree below the root of a Monte Carlo search, in memory that is claimed once.
#
# With a network it is PUCT, and a leaf is evaluated. With none it is UCT, with a rollout.
# Either way, proven results are backed up (MCTS-Solver), which solves endings exactly.


cdef enum:
    MAX_NODES = 1 << 20  # past these the search goes on, and the tree stops growing
    MAX_EDGES = 1 << 23
    MAX_DEPTH = 250
    WIDEN_AFTER = 150  # after this many simulations, even unlikely moves get some
    PRIOR_SCALE = 65535  # a prior of 1, as an edge stores it
    NO_NODE = 0

cdef float UNIFORM_SHARE = 0.02  # the share of the priors that is spread evenly
cdef double C_PUCT_BASE = 2000  # the visits over which c_puct grows, as AlphaZero's does


cdef struct Edge:
    Move move
    uint16_t prior
    int child

cdef struct Node:
    int visits
    float value  # summed over the visits, to the seat that moved here
    float own_value  # and to the seat that moves now
    int first_edge
    uint16_t edges
    uint16_t tried  # these edges come first, and then the likeliest of the rest
    uint8_t winners  # not 0 once the result is certain; then the next two hold too
    uint8_t moves_left
    int8_t leads[SEATS]


cdef inline void proven_outcome(const Node* node, Outcome* outcome) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        outcome.wins[seat] = share(node.winners, seat)
        outcome.leads[seat] = node.leads[seat] / 127.0


cdef inline float proven_value(const Node* node, int seat) noexcept nogil:
    return share(node.winners, seat) + LEAD_WEIGHT * node.leads[seat] / 127.0


cdef inline void highest_prior_first(Edge* edges, int count) noexcept nogil:
    """Puts the likeliest first. Most nodes never try more than a few, so nothing is sorted."""
    cdef int at, best = 0
    for at in range(1, count):
        if edges[at].prior > edges[best].prior:
            best = at
    if count:
        edges[0], edges[best] = edges[best], edges[0]


cdef inline float puct_factor(const Params* params, int visits) noexcept nogil:
    return params.c_puct * (1 + logf(1 + visits / C_PUCT_BASE)) * sqrtf(visits)


@cython.final
cdef class Tree:
    cdef Network network
    cdef bint has_network
    cdef Params params
    cdef uint64_t rng
    cdef Node* nodes
    cdef Embedding* embeddings  # a node's waits here for its second visit, which most never get
    cdef Edge* edges
    cdef int node_count, edge_count
    cdef Move moves[MAX_MOVES]
    cdef float priors[MAX_MOVES]

    def __cinit__(self, Network network, params, uint64_t seed):
        self.network, self.has_network = network, network is not None
        self.params, self.rng = params._asdict(), seed
        self.nodes = <Node*>malloc(MAX_NODES * sizeof(Node))
        self.embeddings = <Embedding*>malloc((MAX_NODES + 1) * sizeof(Embedding))
        self.edges = <Edge*>malloc(MAX_EDGES * sizeof(Edge))
        if not (self.nodes and self.embeddings and self.edges):
            raise MemoryError
        self.clear()

    def __dealloc__(self):
        free(self.nodes)
        free(self.embeddings)
        free(self.edges)

    cdef void clear(self) noexcept:
        self.node_count, self.edge_count = NO_NODE + 1, 0

    cdef inline bint is_full(self) noexcept:
        return self.node_count == MAX_NODES or self.edge_count > MAX_EDGES - MAX_MOVES

    cdef void evaluate(self, const Board* board, Embedding* embedding, Outcome* outcome) noexcept:
        cdef float outputs[OUTPUTS]
        self.network.embed(board, embedding)
        self.network.head(embedding, outputs, BLOCK)
        read_outcome(board, outputs, outcome)

    cdef int fill_priors(self, const Board* board, const Embedding* embedding) noexcept:
        """Fills `moves` and `priors`, and returns how many."""
        cdef float outputs[OUTPUTS]
        cdef int at, count = search_moves(board, self.moves)
        if not self.has_network:
            for at in range(count):
                self.priors[at] = (conquers(board, self.moves[at]) + uniform(&self.rng)) / 2
            return count
        self.network.head(embedding, outputs, OUTPUTS)
        read_logits(board, outputs, self.moves, count, self.priors)
        softmax(self.priors, count, self.params.softmax_temperature)
        for at in range(count):
            self.priors[at] += UNIFORM_SHARE * (1.0 / count - self.priors[at])
        return count

    cdef void add_edges(self, Node* node, int count) noexcept:
        cdef Edge* edges = self.edges + self.edge_count
        cdef int at
        node.first_edge, node.edges = self.edge_count, count
        self.edge_count += count
        for at in range(count):
            edges[at] = Edge(self.moves[at], <uint16_t>(self.priors[at] * PRIOR_SCALE), NO_NODE)
        highest_prior_first(edges, count)

    cdef int expand(self, Board* board, Outcome* outcome, bint may_grow) noexcept:
        """Evaluates a new position, and returns its node if there is room for one."""
        cdef int seat, winners = 0, mover = board.turn
        if board.phase == OVER:
            winners = final_outcome(board, outcome)
        elif self.has_network:
            self.evaluate(board, self.embeddings + self.node_count, outcome)
        else:
            rollout(board, &self.params, &self.rng)
            final_outcome(board, outcome)
        if not may_grow or self.is_full():
            return NO_NODE
        cdef Node* node = self.nodes + self.node_count
        self.node_count += 1
        node.visits = node.edges = node.tried = node.moves_left = 0
        node.value, node.own_value, node.winners = 0, utility(outcome, mover), winners
        if winners:
            for seat in range(SEATS):
                node.leads[seat] = <int8_t>(127 * outcome.leads[seat])
        return self.node_count - 1

    cdef int simulate(self, int at, Board* board, Outcome* outcome, int mover, int depth) noexcept:
        """Selects, expands and backs up from the node that `mover` led to. Returns that node."""
        if at == NO_NODE:
            at = self.expand(board, outcome, depth < MAX_DEPTH)
        elif self.nodes[at].winners:
            proven_outcome(self.nodes + at, outcome)
        else:
            self.descend(self.nodes + at, board, outcome, depth)
        if at != NO_NODE:
            self.nodes[at].visits += 1
            self.nodes[at].value += utility(outcome, mover)
        return at

    cdef void descend(self, Node* node, Board* board, Outcome* outcome, int depth) noexcept:
        cdef int mover = board.turn
        if node.edges == 0:
            if self.is_full():
                self.expand(board, outcome, False)
                return
            self.add_edges(node, self.fill_priors(board, self.embeddings + (node - self.nodes)))
        cdef Edge* edges = self.edges + node.first_edge
        cdef int chosen = self.select(node, mover)
        advance(board, edges[chosen].move)
        cdef int child = self.simulate(edges[chosen].child, board, outcome, mover, depth + 1)
        node.own_value += utility(outcome, mover)
        if child == NO_NODE:
            return
        if chosen == node.tried:
            edges[chosen].child = child
            node.tried += 1
            highest_prior_first(edges + node.tried, node.edges - node.tried)
        if self.nodes[child].winners:
            self.prove(node, mover)

    cdef inline int select(self, const Node* node, int mover) noexcept:
        cdef const Edge* edges = self.edges + node.first_edge
        cdef const Node* child
        cdef int at, best = node.tried
        cdef float score, factor, reduction, most = -1e9, prior_tried = 0
        if self.has_network:
            factor = puct_factor(&self.params, node.visits) / PRIOR_SCALE
        elif node.tried < node.edges and not (node.tried and self.is_full()):
            return node.tried
        else:
            factor = self.params.c_uct * sqrtf(logf(node.visits))
        for at in range(node.tried):
            child = self.nodes + edges[at].child
            prior_tried += edges[at].prior
            if child.winners:
                score = proven_value(child, mover)
                if node.visits >= WIDEN_AFTER and not child.winners >> mover & 1:
                    score -= 1  # to prove the node, the unproven moves must be tried
            elif self.has_network:
                score = child.value / child.visits + factor * edges[at].prior / (1 + child.visits)
            else:
                score = child.value / child.visits + factor / sqrtf(child.visits)
            if score > most:
                best, most = at, score
        if self.has_network and node.tried < node.edges:
            reduction = self.params.first_play_urgency * sqrtf(prior_tried / PRIOR_SCALE)
            score = node.own_value / node.visits - reduction
            if score + factor * edges[node.tried].prior > most:
                return node.tried
        return best

    cdef void prove(self, Node* node, int mover) noexcept:
        """Certain if the mover can win alone, or if all its best moves have the same winners."""
        cdef Node* best = NULL
        cdef Node* child
        cdef bint is_open = node.tried < node.edges
        cdef int at
        for at in range(node.tried):
            child = self.nodes + self.edges[node.first_edge + at].child
            if not child.winners:
                is_open = True
            elif not best or proven_value(child, mover) > proven_value(best, mover):
                best = child
        if best.winners != 1 << mover:
            if is_open:
                return
            for at in range(node.tried):
                child = self.nodes + self.edges[node.first_edge + at].child
                if child.winners != best.winners:
                    if share(child.winners, mover) >= share(best.winners, mover):
                        return
        node.winners, node.moves_left = best.winners, min(best.moves_left + 1, MAX_DEPTH)
        node.leads = best.leads

    cdef const Edge* most_visited(self, const Node* node) noexcept:
        """The edge that the search would play, or NULL."""
        cdef const Edge* best = NULL
        cdef const Edge* edge
        cdef int at
        for at in range(node.tried):
            edge = self.edges + node.first_edge + at
            if node.winners and self.nodes[edge.child].winners != node.winners:
                continue
            if not best or self.nodes[edge.child].visits > self.nodes[best.child].visits:
                best = edge
        return best
