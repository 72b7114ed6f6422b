# The features of a move. The network rates each, and a move's logit is the sum of its own.


cdef enum:  # where each group begins among the network's outputs
    WIN_OUTPUTS = 0
    LEAD_OUTPUTS = WIN_OUTPUTS + SEATS
    BY_VERB = LEAD_OUTPUTS + SEATS
    BY_KIND_PLAYED = BY_VERB + END + 1
    BY_LAND = BY_KIND_PLAYED + KINDS
    BY_LACK = BY_LAND + LANDS * 4
    BY_SIZE = BY_LACK + 3 * 11
    BY_TURNS = BY_SIZE + 2 * 5 * 4
    BY_VICTIM = BY_TURNS + LANDS * 3
    BY_KIND_GAINED = BY_VICTIM + (SEATS + 1) * 2
    BY_USE = BY_KIND_GAINED + KINDS
    BY_WITHDRAWAL = BY_USE + 2 * 3 * 4
    BY_DEFENCE = BY_WITHDRAWAL + 2 * 3 * 4
    BY_REVELATION = BY_DEFENCE + LANDS * 2
    BY_CONTEST = BY_REVELATION + 4
    BY_LAND_AND_LACK = BY_CONTEST + 2 * 9
    OUTPUTS = 320  # BY_LAND_AND_LACK + LANDS * 7, rounded up to the kernel's block
    MAX_MOVE_FEATURES = 9


cdef void measure_reaches(const Board* board, int* reaches) noexcept nogil:
    """The most that any rival of the mover could have at each land after one more knight."""
    cdef Siege sieges[LANDS]
    cdef int seat, at
    memset(reaches, 0, LANDS * sizeof(int))
    for seat in range(board.players):
        if seat != board.turn:
            measure_sieges(board, seat, sieges)
            for at in range(LANDS):
                reaches[at] = max(reaches[at], sieges[at].reach)


cdef inline int attack_features(
    const Board* board, const int* reaches, Move move, int* indices
) noexcept nogil:
    cdef int knight = knight_of(move), land = land_attacked(board, move), at
    cdef int massed = strength_massed(board, move), size = 0
    cdef uint32_t barred = of_colour(colour_of(knight))
    cdef bint is_foremost = True, takes = conquers(board, move)
    if verb_of(move) != START:
        size = board.troops[target_of(move)].size
        barred |= board.troops[target_of(move)].barred
        massed += 0 if takes else hidden_strength(&board.troops[target_of(move)])
    for at in range(board.troop_count):
        if board.troops[at].land == land and board.troops[at].owner == board.turn:
            is_foremost &= board.troops[at].strength <= massed - strength_of(knight)
    cdef int lack = board.lands[land].to_beat + 1 - massed
    cdef int turns = turns_to_add(
        board.hands[board.turn].kinds & ~barred, lack, board.troop_limit - size - 1
    )
    indices[0] = BY_KIND_PLAYED + knight
    indices[1] = BY_LAND + land * 4 + (size > 0) * 2 + takes
    indices[2] = BY_LACK + relation(board, land, board.turn) * 11 + clamp(lack + 3, 0, 10)
    indices[3] = BY_SIZE + (is_foremost * 5 + min(size, 4)) * 4 + strength_of(knight) - 1
    indices[4] = BY_TURNS + land * 3 + clamp(turns - 1, 0, 2)
    indices[5] = BY_VICTIM + from_mover(board, board.lands[land].owner) * 2 + takes
    indices[6] = BY_CONTEST + takes * 9 + clamp(massed - reaches[land] + 5, 0, 8)
    indices[7] = BY_LAND_AND_LACK + land * 7 + clamp(lack + 1, 0, 6)
    return 8


cdef inline int use_of(const Board* board, int knight) noexcept nogil:
    """1 if the knight would conquer at once, and 2 if none in the hand would do as well."""
    cdef uint32_t able, hand = board.hands[board.turn].kinds
    cdef int at, use = 0
    cdef const Troop* troop
    if strength_of(knight) > board.lands[colour_of(knight)].to_beat:
        use = 2 - (hand >> knight & 1)
    for at in range(board.troop_count):
        troop = &board.troops[at]
        if troop.owner == board.turn:
            able = at_least(board.lands[troop.land].to_beat + 1 - troop.strength) & ~troop.barred
            if able >> knight & 1:
                use = max(use, 1 if hand & able else 2)
    return use


cdef inline int withdrawal_feature(const Board* board, int knight) noexcept nogil:
    cdef int to_beat = board.lands[YELLOW].strength - strength_of(knight)
    cdef int victor = find_conqueror(board, YELLOW, &to_beat)
    cdef int fate = 0 if victor == NOBODY else 1 + (board.troops[victor].owner != board.turn)
    return BY_WITHDRAWAL + (board.played * 3 + fate) * 4 + strength_of(knight) - 1


cdef int move_features(
    const Board* board, const int* reaches, Move move, int* indices
) noexcept nogil:
    """Returns how many it has."""
    cdef int verb = verb_of(move), knight = knight_of(move), target = target_of(move)
    cdef const Troop* troop
    indices[0] = BY_VERB + verb
    if verb <= HIDE:
        return 1 + attack_features(board, reaches, move, indices + 1)
    if verb == REINFORCE:
        indices[1] = BY_KIND_PLAYED + knight
        indices[2] = BY_DEFENCE + target * 2 + (strength_of(knight) > 2)
        return 3
    if verb == REVEAL:
        troop = &board.troops[target]
        indices[1] = BY_REVELATION + board.played * 2 + (
            troop.strength + hidden_strength(troop) > board.lands[troop.land].to_beat
        )
        return 2
    if verb >= PASS:
        return 1
    indices[1] = BY_KIND_GAINED + knight
    indices[2] = BY_USE + (board.played * 3 + use_of(board, knight)) * 4 + strength_of(knight) - 1
    if verb != WITHDRAW:
        return 3
    indices[3] = withdrawal_feature(board, knight)
    return 4
