# The tree below the root of a Monte Carlo search, in memory that is claimed once.
#
# With a network it is PUCT, and a leaf is judged. With none it is UCT, and a leaf is played out.
# Either way, results that are certain are passed up, which solves endings exactly.

cimport cython
from libc.math cimport logf, sqrtf
from libc.stdint cimport int8_t, uint8_t, uint16_t, uint64_t
from libc.stdlib cimport free, malloc


cdef enum:
    MAX_NODES = 1 << 20  # past these the search goes on, and the tree stops growing
    MAX_EDGES = 1 << 23
    MAX_DEPTH = 250
    THOROUGH = 150  # after this many simulations, even unlikely moves get some
    CERTAIN = 65535  # as a prior
    NO_NODE = 0

cdef float OPEN_MIND = 0.02  # the share of the priors that is spread evenly


cdef struct Edge:
    Move move
    uint16_t prior
    int child

cdef struct Node:
    int visits
    float worth  # summed over the visits, to the seat that moved here
    float own_worth  # and to the seat that moves now
    int first_edge
    uint16_t edges
    uint16_t tried  # these edges come first, and then the likeliest of the rest
    uint8_t winners  # not 0 once the result is certain; then the next two hold too
    uint8_t moves_left
    int8_t leads[SEATS]


cdef inline void certain_verdict(const Node* node, Verdict* verdict) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        verdict.wins[seat] = share(node.winners, seat)
        verdict.leads[seat] = node.leads[seat] / 127.0


cdef inline float certain_worth(const Node* node, int seat) noexcept nogil:
    return share(node.winners, seat) + LEAD_WEIGHT * node.leads[seat] / 127.0


cdef inline void bring_forward(Edge* edges, int count) noexcept nogil:
    """Puts the likeliest first. Most nodes never try more than a few, so nothing is sorted."""
    cdef int at, best = 0
    for at in range(1, count):
        if edges[at].prior > edges[best].prior:
            best = at
    if count:
        edges[0], edges[best] = edges[best], edges[0]


cdef inline float curiosity(const Style* style, int visits) noexcept nogil:
    """PUCT's factor, which grows slowly with the search as AlphaZero's does."""
    return style.exploration * (1 + logf(1 + visits / 2000.0)) * sqrtf(visits)


@cython.final
cdef class Tree:
    cdef Network network
    cdef bint is_learned
    cdef Style style
    cdef uint64_t dice
    cdef Node* nodes
    cdef Edge* edges
    cdef int node_count, edge_count
    cdef Move moves[MAX_MOVES]
    cdef float priors[MAX_MOVES]

    def __cinit__(self, Network network, style, uint64_t seed):
        self.network, self.is_learned = network, network is not None
        self.style, self.dice = style._asdict(), seed
        self.nodes = <Node*>malloc(MAX_NODES * sizeof(Node))
        self.edges = <Edge*>malloc(MAX_EDGES * sizeof(Edge))
        if not (self.nodes and self.edges):
            raise MemoryError
        self.clear()

    def __dealloc__(self):
        free(self.nodes)
        free(self.edges)

    cdef void clear(self) noexcept:
        self.node_count, self.edge_count = NO_NODE + 1, 0

    cdef inline bint is_full(self) noexcept:
        return self.node_count == MAX_NODES or self.edge_count > MAX_EDGES - MAX_MOVES

    cdef int weigh_moves(self, const Board* board, Verdict* verdict) noexcept:
        """Fills `moves` and `priors`, and with a network the verdict. Returns how many."""
        cdef float outputs[OUTPUTS]
        cdef int at, count = search_moves(board, self.moves)
        if not self.is_learned:
            for at in range(count):
                self.priors[at] = (conquers(board, self.moves[at]) + uniform(&self.dice)) / 2
            return count
        self.network.run(board, outputs)
        read_verdict(board, outputs, verdict)
        read_logits(board, outputs, self.moves, count, self.priors)
        soften(self.priors, count, self.style.temperature)
        for at in range(count):
            self.priors[at] += OPEN_MIND * (1.0 / count - self.priors[at])
        return count

    cdef void branch(self, Node* node, int count) noexcept:
        cdef Edge* edges = self.edges + self.edge_count
        cdef int at
        node.first_edge, node.edges = self.edge_count, count
        self.edge_count += count
        for at in range(count):
            edges[at] = Edge(self.moves[at], <uint16_t>(self.priors[at] * CERTAIN), NO_NODE)
        bring_forward(edges, count)

    cdef int sprout(self, Board* board, Verdict* verdict, bint may_grow) noexcept:
        """Judges a new position, and returns its node if there is room for one."""
        cdef int seat, count = 0, winners = 0, mover = board.turn
        if board.phase == OVER:
            winners = final_verdict(board, verdict)
        elif self.is_learned:
            count = self.weigh_moves(board, verdict)
        else:
            play_out(board, &self.style, &self.dice)
            final_verdict(board, verdict)
        if not may_grow or self.is_full():
            return NO_NODE
        cdef Node* node = self.nodes + self.node_count
        self.node_count += 1
        node.visits = node.edges = node.tried = node.moves_left = 0
        node.worth, node.own_worth, node.winners = 0, utility(verdict, mover), winners
        if winners:
            for seat in range(SEATS):
                node.leads[seat] = <int8_t>(127 * verdict.leads[seat])
        elif count:
            self.branch(node, count)
        return self.node_count - 1

    cdef int visit(self, int at, Board* board, Verdict* verdict, int mover, int depth) noexcept:
        """One simulation from the node that `mover` has led to. Returns it, for it may be new."""
        if at == NO_NODE:
            at = self.sprout(board, verdict, depth < MAX_DEPTH)
        elif self.nodes[at].winners:
            certain_verdict(self.nodes + at, verdict)
        else:
            self.descend(self.nodes + at, board, verdict, depth)
        if at != NO_NODE:
            self.nodes[at].visits += 1
            self.nodes[at].worth += utility(verdict, mover)
        return at

    cdef void descend(self, Node* node, Board* board, Verdict* verdict, int depth) noexcept:
        cdef int mover = board.turn
        if node.edges == 0:  # UCT leaves this until the second visit, which most never get
            if self.is_full():
                self.sprout(board, verdict, False)
                return
            self.branch(node, self.weigh_moves(board, verdict))
        cdef Edge* edges = self.edges + node.first_edge
        cdef int chosen = self.select(node, mover)
        advance(board, edges[chosen].move)
        cdef int child = self.visit(edges[chosen].child, board, verdict, mover, depth + 1)
        node.own_worth += utility(verdict, mover)
        if child == NO_NODE:
            return
        if chosen == node.tried:
            edges[chosen].child = child
            node.tried += 1
            bring_forward(edges + node.tried, node.edges - node.tried)
        if self.nodes[child].winners:
            self.prove(node, mover)

    cdef inline int select(self, const Node* node, int mover) noexcept:
        cdef const Edge* edges = self.edges + node.first_edge
        cdef const Node* child
        cdef int at, best = node.tried
        cdef float score, factor, most = -1e9, weight_tried = 0
        if self.is_learned:
            factor = curiosity(&self.style, node.visits) / CERTAIN
        elif node.tried < node.edges and not (node.tried and self.is_full()):
            return node.tried
        else:
            factor = self.style.exploration * sqrtf(logf(node.visits))
        for at in range(node.tried):
            child = self.nodes + edges[at].child
            weight_tried += edges[at].prior
            if child.winners:
                score = certain_worth(child, mover)
                if node.visits >= THOROUGH and not child.winners >> mover & 1:
                    score -= 1  # to prove the node, the moves still in doubt must be tried
            elif self.is_learned:
                score = child.worth / child.visits + factor * edges[at].prior / (1 + child.visits)
            else:
                score = child.worth / child.visits + factor / sqrtf(child.visits)
            if score > most:
                best, most = at, score
        if self.is_learned and node.tried < node.edges:
            score = node.own_worth / node.visits - self.style.doubt * sqrtf(weight_tried / CERTAIN)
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
            elif not best or certain_worth(child, mover) > certain_worth(best, mover):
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

    cdef const Edge* favourite(self, const Node* node) noexcept:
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
