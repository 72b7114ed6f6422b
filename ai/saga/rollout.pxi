# The rollout policy: it plays a game to its end, at random but preferring conquests.


cdef struct Params:  # as `ai.saga.plain.Params`
    float c_puct, first_play_urgency, softmax_temperature, c_uct, conquest_rate, join_rate


cdef inline int any_kind(uint32_t kinds, uint64_t* rng) noexcept nogil:
    """The first kind after a random one: not quite even, but quick."""
    cdef int start = below(rng, KINDS)
    return (start + lowest_bit((kinds >> start | kinds << (KINDS - start)) & EVERY_KIND)) % KINDS


cdef inline uint32_t strongest(uint32_t kinds) noexcept nogil:
    return kinds & at_least(top_strength(kinds))


cdef inline bint find_conquest(
    const Board* board, uint32_t kinds, uint64_t* rng, Move* move
) noexcept nogil:
    """One of the ways in which these kinds would take a land that the mover lacks."""
    cdef int at, target = 0, found = 0
    cdef uint32_t able, chosen = 0
    cdef const Troop* land
    for at in range(board.troop_count):
        land = &board.lands[board.troops[at].land]
        if board.troops[at].owner == board.turn and land.owner != board.turn:
            able = at_least(land.to_beat + 1 - board.troops[at].strength)
            able &= kinds & ~board.troops[at].barred
            if able:
                found += 1
                if found == 1 or below(rng, found) == 0:
                    chosen, target = able, at
    if found:
        move[0] = move_of(JOIN, any_kind(strongest(chosen), rng), target)
        return True
    for at in range(LANDS):
        if board.lands[at].to_beat < 4 and board.lands[at].owner != board.turn:
            chosen |= kinds & of_colour(at) & at_least(board.lands[at].to_beat + 1)
    if chosen:
        move[0] = move_of(START, any_kind(chosen, rng), 0)
    return chosen != 0


cdef inline Move quiet_move(const Board* board, const Params* params, uint64_t* rng) noexcept nogil:
    """Joins the troop that is nearest to a conquest, or starts one against a land that it lacks."""
    cdef uint32_t hand = board.hands[board.turn].kinds, kinds = 0
    cdef int at, lack, least = 99, target = NOBODY
    cdef const Troop* troop
    if uniform(rng) < params.join_rate:
        for at in range(board.troop_count):
            troop = &board.troops[at]
            if troop.owner == board.turn and board.lands[troop.land].owner != board.turn:
                lack = board.lands[troop.land].to_beat - troop.strength
                if lack < least and hand & ~troop.barred:
                    least, target, kinds = lack, at, hand & ~troop.barred
    if target != NOBODY:
        return move_of(JOIN, any_kind(kinds, rng), target)
    for at in range(LANDS):
        if board.lands[at].owner != board.turn:
            kinds |= hand & of_colour(at)
    return move_of(START, any_kind(kinds or hand, rng), 0)


cdef bint would_lose(const Board* board, Move move) noexcept nogil:
    cdef Board after
    cdef int scores[SEATS]
    copy_board(&after, board)
    make(&after, move)
    count_scores(&after, scores)
    return after.phase >= FINAL and margin(&after, scores, board.turn) < 0


cdef inline void play_knight(Board* board, const Params* params, uint64_t* rng) noexcept nogil:
    cdef Move move = 0
    cdef uint32_t hirelings = for_hire(board)
    cdef bint is_greedy = uniform(rng) < params.conquest_rate
    if not (is_greedy and find_conquest(board, board.hands[board.turn].kinds, rng, &move)):
        if is_greedy and hirelings and find_conquest(board, hirelings, rng, &move):
            make(board, move_of(HIRE, knight_of(move), 0))
        else:
            move = quiet_move(board, params, rng)
    if board.hands[board.turn].size == 1 and for_hire(board) and would_lose(board, move):
        make(board, move_of(HIRE, any_kind(hirelings, rng), 0))
    make(board, move)


cdef void make_last_stand(Board* board) noexcept nogil:
    cdef Move moves[MAX_MOVES]
    cdef int at, value, best = 0, most = 0
    for at in range(1, legal_moves(board, moves)):  # the first is to pass
        value = strength_of(knight_of(moves[at])) * (1 + (verb_of(moves[at]) == REINFORCE))
        if value > most:
            best, most = at, value
    make(board, moves[best])


cdef void rollout(Board* board, const Params* params, uint64_t* rng) noexcept nogil:
    cdef int at
    while board.phase != OVER:
        if board.phase == FINAL:
            make_last_stand(board)
        elif board.phase == MUSTERING:
            if board.idle.size and board.hands[board.turn].size > 2:
                make(board, move_of(TAKE, any_kind(strongest(board.idle.kinds), rng), 0))
            else:
                make(board, move_of(PASS, 0, 0))
        elif not board.played:
            play_knight(board, params, rng)
        else:
            for at in range(board.troop_count if in_game(board, HIDING) else 0):
                if may_reveal(board, at):
                    make(board, move_of(REVEAL, 0, at))
                    break
            else:
                end_turn(board)
