# The fast half of training: games of self-play, and the network's errors on their positions.
#
# The root is searched by sequential halving with Gumbel noise (Danihelka and others, 2022), which
# improves on the priors even with a few dozen simulations.

from libc.math cimport logf
from libc.stdint cimport uint64_t
from libc.string cimport memcpy, memset


cdef enum:
    EXAMPLE_MOVES = 96  # a position with more is played, and not learned from
    FINALISTS = 16

cdef float SHARPNESS = 30  # logits for the whole range of worth
cdef float PRIOR_KEPT = 0.75  # under 1, or the priors would harden without end
cdef float STRAYING = 0.03  # the share of moves that are random, so that it knows bad positions
cdef float TRACE = 0.85  # how much of a position's target comes from the next one's
cdef float LEAD_LOSS = 3
cdef float MOVE_LOSS = 0.5


cdef struct Example:
    Verdict verdict
    bint strayed
    int count
    float shares[EXAMPLE_MOVES]  # of the moves of `search_moves`
    Board board


EXAMPLE_BYTES = sizeof(Example)
FEATURES_AT_ONCE = MAX_FEATURES


cdef int halve(MonteCarlo search, int simulations) noexcept:
    """Spends the simulations on ever fewer moves, and returns the last one left."""
    cdef float luck[MAX_MOVES]
    cdef float scores[MAX_MOVES]
    cdef int order[MAX_MOVES]
    cdef int at, kept = min(search.count, FINALISTS), rounds = 1
    for at in range(search.count):
        luck[at] = logf(search.options[at].prior) - logf(-logf(uniform(&search.tree.dice)))
        scores[at], order[at] = luck[at], at
    while 1 << rounds < kept:
        rounds += 1
    keep_best(order, scores, search.count, kept)
    while True:
        for at in order[:kept]:
            for _ in range(max(1, simulations // (rounds * kept))):
                search.simulate(search.options + at)
            scores[at] = luck[at] + SHARPNESS * mean_worth(search.options + at, search.mover)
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


cdef void improve_priors(MonteCarlo search, float* shares) noexcept:
    cdef const Option* option
    cdef float tried = 0, usual = 0
    cdef int at
    for at in range(search.count):
        option = search.options + at
        if option.visits:
            tried += option.prior
            usual += option.prior * mean_worth(option, search.mover)
    for at in range(search.count):
        option = search.options + at
        shares[at] = PRIOR_KEPT * logf(option.prior) + SHARPNESS * (
            mean_worth(option, search.mover) if option.visits else usual / tried
        )
    soften(shares, search.count, 1)


cdef void trace_back(Example* examples, int count, Verdict result) noexcept:
    """TD(lambda). What followed a stray move says nothing of the position before it."""
    cdef int at
    for at in range(count - 1, -1, -1):
        if not examples[at].strayed:
            blend(&examples[at].verdict, 1 - TRACE, &result, TRACE)
        result = examples[at].verdict


def self_play(openings, Network network not None, style, int simulations, uint64_t seed):
    """Plays a game from each `Position`, seeing every knight, and returns their examples."""
    cdef MonteCarlo search = MonteCarlo(openings[:1], network, style, seed)
    cdef Board* board = search.worlds
    cdef Example example
    cdef Verdict result
    cdef int chosen
    games = []
    for opening in openings:
        lay_out([opening], network, board)
        game = bytearray()
        while board.phase != OVER:
            search.begin()
            chosen = 0 if search.count == 1 else halve(search, simulations)
            if 1 < search.count <= EXAMPLE_MOVES:
                memset(&example, 0, sizeof(example))
                copy_board(&example.board, board)
                mean_verdict(search.options + chosen, &example.verdict)
                improve_priors(search, example.shares)
                example.count = search.count
                example.strayed = uniform(&search.tree.dice) < STRAYING
                if example.strayed:
                    chosen = below(&search.tree.dice, search.count)
                game += (<char*>&example)[:sizeof(example)]
            advance(board, search.options[chosen].move)
        final_verdict(board, &result)
        trace_back(<Example*><char*>game, len(game) // sizeof(Example), result)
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
    cdef int at, count = rows.shape[0]
    if starts.shape[0] <= count or min(columns.shape[0], amounts.shape[0]) < count * MAX_FEATURES:
        raise ValueError("the arrays are too short")
    starts[0] = 0
    for at in range(count):
        describe(&examples[at].board, &features)
        memcpy(&columns[starts[at]], features.rows, features.count * sizeof(int))
        memcpy(&amounts[starts[at]], features.amounts, features.count * sizeof(float))
        starts[at + 1] = starts[at] + features.count


def write_errors(const unsigned char[:, ::1] rows, float[:, ::1] outputs):
    """Replaces each output with the loss's gradient. Returns the mean losses of wins and moves."""
    cdef const Example* examples = examples_in(rows)
    cdef float errors[OUTPUTS]
    cdef double win_loss = 0, move_loss = 0
    cdef int at, count = rows.shape[0]
    if outputs.shape[0] != count or outputs.shape[1] != OUTPUTS:
        raise ValueError("there must be a row of outputs for each example")
    for at in range(count):
        memset(errors, 0, sizeof(errors))
        win_loss += verdict_errors(examples + at, &outputs[at, 0], errors)
        move_loss += move_errors(examples + at, &outputs[at, 0], errors)
        memcpy(&outputs[at, 0], errors, sizeof(errors))
    return win_loss / count, move_loss / count


cdef inline float divergence(float target, float guess) noexcept:
    return target * logf((target + 1e-9) / (guess + 1e-9))


cdef float verdict_errors(const Example* example, const float* outputs, float* errors) noexcept:
    cdef const Verdict* target = &example.verdict
    cdef Verdict guess
    cdef float loss = 0
    cdef int seat, step
    read_verdict(&example.board, outputs, &guess)
    for seat in range(example.board.players):
        step = from_mover(&example.board, seat)
        errors[WIN_OUTPUTS + step] = guess.wins[seat] - target.wins[seat]
        step += LEAD_OUTPUTS
        errors[step] = LEAD_LOSS * (outputs[step] - target.leads[seat])
        loss += divergence(target.wins[seat], guess.wins[seat])
    return loss


cdef float move_errors(const Example* example, const float* outputs, float* errors) noexcept:
    cdef Move moves[MAX_MOVES]
    cdef float guesses[MAX_MOVES]
    cdef int traits[MAX_TRAITS]
    cdef float loss = 0
    cdef int at, trait, count = min(example.count, search_moves(&example.board, moves))
    read_logits(&example.board, outputs, moves, count, guesses)
    soften(guesses, count, 1)
    for at in range(count):
        loss += divergence(example.shares[at], guesses[at])
        for trait in range(traits_of(&example.board, moves[at], traits)):
            errors[traits[trait]] += MOVE_LOSS * (guesses[at] - example.shares[at])
    return loss
