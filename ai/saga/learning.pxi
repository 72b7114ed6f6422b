# The fast half of training: games of self-play, and the loss's gradients on their positions.
#
# The root is searched by sequential halving with Gumbel noise (Danihelka and others, 2022), which
# improves on the priors even with a few dozen simulations.


cdef enum:
    EXAMPLE_MOVES = 96  # a position with more is played, and not learned from
    CONSIDERED_MOVES = 16  # those that sequential halving starts with

cdef float VALUE_SCALE = 30  # logits for the whole range of value
cdef float PRIOR_WEIGHT = 0.75  # under 1, or the priors would sharpen without end
cdef float EPSILON = 0.03  # the share of moves that are random, so that it knows bad positions
cdef float TD_LAMBDA = 0.85  # how much of a position's target comes from the next one's
cdef float LEAD_LOSS_WEIGHT = 3  # beside 1 for the loss on who wins
cdef float POLICY_LOSS_WEIGHT = 0.5  # likewise


cdef struct Example:
    Outcome outcome
    bint explored
    int count
    float policy[EXAMPLE_MOVES]  # of the moves of `search_moves`
    Board board


EXAMPLE_BYTES = sizeof(Example)
FEATURES_AT_ONCE = MAX_FEATURES


cdef int sequential_halving(MonteCarlo search, int simulations) noexcept:
    """Spends the simulations on ever fewer moves, and returns the last one left."""
    cdef float noisy_logits[MAX_MOVES]
    cdef float scores[MAX_MOVES]
    cdef float value
    cdef int order[MAX_MOVES]
    cdef int at, kept = min(search.count, CONSIDERED_MOVES), rounds = 1
    for at in range(search.count):
        noisy_logits[at] = logf(search.options[at].prior) - logf(-logf(uniform(&search.tree.rng)))
        scores[at], order[at] = noisy_logits[at], at
    while 1 << rounds < kept:
        rounds += 1
    keep_best(order, scores, search.count, kept)
    while True:
        for at in order[:kept]:
            for _ in range(max(1, simulations // (rounds * kept))):
                search.simulate(search.options + at)
            value = mean_value(search.options + at, search.mover)
            scores[at] = noisy_logits[at] + VALUE_SCALE * value
        keep_best(order, scores, kept, (kept + 1) // 2)
        kept = (kept + 1) // 2
        if kept == 1:
            return order[0]


cdef void keep_best(int* order, const float* scores, int count, int kept) noexcept:
    cdef int place, at
    for place in range(kept):
        for at in range(place + 1, count):
            if scores[order[at]] > scores[order[place]]:
                order[place], order[at] = order[at], order[place]


cdef void improved_policy(MonteCarlo search, float* policy) noexcept:
    cdef const RootMove* option
    cdef float tried = 0, weighted_value = 0
    cdef int at
    for at in range(search.count):
        option = search.options + at
        if option.visits:
            tried += option.prior
            weighted_value += option.prior * mean_value(option, search.mover)
    for at in range(search.count):
        option = search.options + at
        policy[at] = PRIOR_WEIGHT * logf(option.prior) + VALUE_SCALE * (
            mean_value(option, search.mover) if option.visits else weighted_value / tried
        )
    softmax(policy, search.count, 1)


cdef void lambda_returns(Example* examples, int count, Outcome result) noexcept:
    """TD(lambda). What followed a random move says nothing of the position before it."""
    cdef int at
    for at in range(count - 1, -1, -1):
        if not examples[at].explored:
            blend(&examples[at].outcome, 1 - TD_LAMBDA, &result, TD_LAMBDA)
        result = examples[at].outcome


def self_play(openings, Network network not None, params, int simulations, uint64_t seed):
    """Plays a game from each `Position`, seeing every knight, and returns their examples."""
    cdef MonteCarlo search = MonteCarlo(openings[:1], network, params, seed)
    cdef Board* board = search.worlds
    cdef Example example
    cdef Outcome result
    cdef int chosen
    games = []
    for opening in openings:
        copy_worlds([opening], network, board)
        game = bytearray()
        while board.phase != OVER:
            search.begin()
            chosen = 0 if search.count == 1 else sequential_halving(search, simulations)
            if 1 < search.count <= EXAMPLE_MOVES:
                memset(&example, 0, sizeof(example))
                copy_board(&example.board, board)
                mean_outcome(search.options + chosen, &example.outcome)
                improved_policy(search, example.policy)
                example.count = search.count
                example.explored = uniform(&search.tree.rng) < EPSILON
                if example.explored:
                    chosen = below(&search.tree.rng, search.count)
                game += (<char*>&example)[:sizeof(example)]
            advance(board, search.options[chosen].move)
        final_outcome(board, &result)
        lambda_returns(<Example*><char*>game, len(game) // sizeof(Example), result)
        games.append(game)
    return b"".join(games)


cdef const Example* examples_in(const unsigned char[:, ::1] rows) except NULL:
    if rows.shape[0] == 0 or rows.shape[1] != sizeof(Example):
        raise ValueError("each row must be an example from self_play")
    return <const Example*>&rows[0, 0]


def write_features(
    const unsigned char[:, ::1] rows, int[::1] starts, int[::1] columns, float[::1] amounts
):
    """Fills the arrays of a compressed sparse row matrix, with a row for each example."""
    cdef const Example* examples = examples_in(rows)
    cdef Features features
    cdef int at, on, count = rows.shape[0]
    if starts.shape[0] <= count or min(columns.shape[0], amounts.shape[0]) < count * MAX_FEATURES:
        raise ValueError("the arrays are too short")
    starts[0] = 0
    for at in range(count):
        encode(&examples[at].board, &features)
        memcpy(&columns[starts[at]], features.rows, features.count * sizeof(int))
        for on in range(features.count):
            amounts[starts[at] + on] = features.amounts[on] / <float>AMOUNT_SCALE
        starts[at + 1] = starts[at] + features.count


def write_gradients(const unsigned char[:, ::1] rows, float[:, ::1] outputs):
    """Replaces each output with the loss's gradient. Returns the mean value and policy losses."""
    cdef const Example* examples = examples_in(rows)
    cdef float gradient[OUTPUTS]
    cdef double value_loss = 0, policy_loss = 0
    cdef int at, count = rows.shape[0]
    if outputs.shape[0] != count or outputs.shape[1] != OUTPUTS:
        raise ValueError("there must be a row of outputs for each example")
    for at in range(count):
        memset(gradient, 0, sizeof(gradient))
        value_loss += value_loss_of(examples + at, &outputs[at, 0], gradient)
        policy_loss += policy_loss_of(examples + at, &outputs[at, 0], gradient)
        memcpy(&outputs[at, 0], gradient, sizeof(gradient))
    return value_loss / count, policy_loss / count


cdef inline float kl_term(float target, float predicted) noexcept:
    return target * logf((target + 1e-9) / (predicted + 1e-9))


cdef float value_loss_of(const Example* example, const float* outputs, float* gradient) noexcept:
    cdef const Outcome* target = &example.outcome
    cdef Outcome predicted
    cdef float loss = 0
    cdef int seat, step
    read_outcome(&example.board, outputs, &predicted)
    for seat in range(example.board.players):
        step = from_mover(&example.board, seat)
        gradient[WIN_OUTPUTS + step] = predicted.wins[seat] - target.wins[seat]
        step += LEAD_OUTPUTS
        gradient[step] = LEAD_LOSS_WEIGHT * (outputs[step] - target.leads[seat])
        loss += kl_term(target.wins[seat], predicted.wins[seat])
    return loss


cdef float policy_loss_of(const Example* example, const float* outputs, float* gradient) noexcept:
    cdef Move moves[MAX_MOVES]
    cdef float priors[MAX_MOVES]
    cdef int indices[MAX_MOVE_FEATURES]
    cdef int reaches[LANDS]
    cdef float loss = 0
    cdef int at, index, count = min(example.count, search_moves(&example.board, moves))
    read_logits(&example.board, outputs, moves, count, priors)
    softmax(priors, count, 1)
    measure_reaches(&example.board, reaches)
    for at in range(count):
        loss += kl_term(example.policy[at], priors[at])
        for index in range(move_features(&example.board, reaches, moves[at], indices)):
            gradient[indices[index]] += POLICY_LOSS_WEIGHT * (priors[at] - example.policy[at])
    return loss
