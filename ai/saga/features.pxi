# What the network is told of a position. Seats are counted from the mover.
#
# A change here, or in move_features.pxi, changes the fingerprint: train the weights again.


cdef enum:
    MAX_FEATURES = 384  # those that are on at once
    AMOUNT_SCALE = 2048  # an amount of 1, in fixed point; so none may reach 16
    NEVER = 5  # of the turns that a conquest would take
    NO_TROOP = -1


cdef struct Features:
    int count
    int width  # how many there are, on or off
    int rows[MAX_FEATURES]
    int16_t amounts[MAX_FEATURES]

cdef struct Siege:  # how one seat stands against one land
    int massed  # its strongest troop
    int second  # its next strongest
    uint32_t barred  # from the strongest
    int reach  # the most that it could have there after one more knight, hired or not
    int turns  # to conquer with its hand alone


cdef inline void scalar(Features* features, float value) noexcept nogil:
    features.rows[features.count] = features.width
    features.amounts[features.count] = <int16_t>(value * AMOUNT_SCALE)
    features.count += value != 0
    features.width += 1


cdef inline void one_hot(Features* features, int value, int size) noexcept nogil:
    """None is on for a value below 0, and the last for one that is too large."""
    features.rows[features.count] = features.width + min(value, size - 1)
    features.amounts[features.count] = AMOUNT_SCALE
    features.count += value >= 0
    features.width += size


cdef inline void multi_hot(Features* features, uint32_t kinds) noexcept nogil:
    while kinds:
        features.rows[features.count] = features.width + lowest_bit(kinds)
        features.amounts[features.count] = AMOUNT_SCALE
        features.count += 1
        kinds &= kinds - 1
    features.width += KINDS


cdef inline int from_mover(const Board* board, int seat) noexcept nogil:
    """0 for the mover, 1 for the next seat, and the number of players for NOBODY."""
    if seat == NOBODY:
        return board.players
    return seat - board.turn + (board.players if seat < board.turn else 0)


cdef inline int relation(const Board* board, int land, int seat) noexcept nogil:
    """0 for a neutral land, 1 for the seat's own and 2 for a rival's."""
    return 0 if board.lands[land].owner == NOBODY else 1 + (board.lands[land].owner != seat)


cdef inline int turns_to_add(uint32_t kinds, int lack, int room) noexcept nogil:
    """How many of these, strongest first and one of a colour, make up the lack."""
    cdef int turns = 0, strength
    while lack > 0:
        if not kinds or turns == room:
            return NEVER
        strength = top_strength(kinds)
        kinds &= ~of_colour(colour_of(lowest_bit(kinds & ONES << (strength - 1))))
        lack -= strength
        turns += 1
    return min(turns, NEVER - 1)


cdef inline void measure_sieges(const Board* board, int seat, Siege* sieges) noexcept nogil:
    cdef uint32_t hand = board.hands[seat].kinds
    cdef bint is_moving = seat == board.turn and not board.played
    cdef uint32_t within_reach = hand | (
        for_hire(board) if is_moving
        else board.idle.kinds & affordable(board.fame[seat] + income_of(board, seat))
    )
    cdef int at, first, massed, lack
    cdef const Troop* troop
    cdef Siege* siege
    for at in range(LANDS):
        sieges[at] = Siege(NO_TROOP, NO_TROOP, 0, top_strength(within_reach & of_colour(at)), NEVER)
        first = top_strength(hand & of_colour(at))
        if first:
            lack = board.lands[at].to_beat + 1 - first
            sieges[at].turns = turns_to_add(hand & ~of_colour(at), lack, board.troop_limit - 1)
            sieges[at].turns += sieges[at].turns < NEVER - 1
    for at in range(board.troop_count):
        troop = &board.troops[at]
        if troop.owner == seat:
            siege = &sieges[troop.land]
            massed = troop.strength + hidden_strength(troop)
            lack = board.lands[troop.land].to_beat + 1 - massed
            siege.second = max(siege.second, min(siege.massed, massed))
            if massed > siege.massed:
                siege.massed, siege.barred = massed, troop.barred
            siege.reach = max(siege.reach, massed + top_strength(within_reach & ~troop.barred))
            siege.turns = min(
                siege.turns,
                turns_to_add(hand & ~troop.barred, lack, board.troop_limit - troop.size),
            )


cdef inline int side_of(const Board* board, int land) noexcept nogil:
    """1 for a land that has the power printed on its back."""
    cdef int[LANDS] backs = [MUSTER, PLENTY, SHELTER, HIDING, LAST_STAND, HOLLOW]
    return in_game(board, backs[land])


cdef inline void encode_lands(const Board* board, Features* features) noexcept nogil:
    cdef int at, owner, owners = board.players + 1
    cdef const Troop* land
    for at in range(LANDS):
        land = &board.lands[at]
        owner = from_mover(board, land.owner)
        one_hot(features, (owner * 2 + side_of(board, at)) * 2 + (land.ready != 0), owners * 4)
        one_hot(features, owner * 16 + clamp(land.strength - 1, 0, 15), owners * 16)
        one_hot(features, owner * 6 + min(land.size, 5), owners * 6)
    cdef bint is_tied = board.lands[YELLOW].to_beat > board.lands[YELLOW].strength
    scalar(features, is_tied)
    multi_hot(features, board.lands[YELLOW].knights if in_game(board, WITHDRAWAL) else 0)


cdef inline int colours_in(uint32_t barred) noexcept nogil:
    """A bit for each."""
    cdef int at, colours = 0
    for at in range(LANDS):
        colours |= (barred >> 4 * at & 1) << at
    return colours


cdef inline void encode_sieges(const Board* board, int seat, Features* features) noexcept nogil:
    cdef Siege sieges[LANDS]
    cdef int at, to_beat, standing, lack
    measure_sieges(board, seat, sieges)
    for at in range(LANDS):
        to_beat, standing = board.lands[at].to_beat, relation(board, at, seat)
        if sieges[at].massed == NO_TROOP:
            one_hot(features, NO_TROOP, 20)
        else:
            lack = clamp(to_beat + 1 - sieges[at].massed, 0, 9)
            one_hot(features, 10 * (standing == 1) + lack, 20)
        one_hot(features, colours_in(sieges[at].barred) - 1, 63)
        lack = clamp(to_beat - sieges[at].second, 0, 5)
        one_hot(features, NO_TROOP if sieges[at].second == NO_TROOP else lack, 6)
        one_hot(features, sieges[at].reach - to_beat + 1, 6)
        one_hot(features, (side_of(board, at) * 3 + standing) * 6 + sieges[at].turns, 36)


cdef inline void encode_seat(
    const Board* board, int seat, const int* scores, int turns_left, Features* features
) noexcept nogil:
    cdef const Pile* hand = &board.hands[seat]
    cdef int at, committed = 0, income = income_of(board, seat)
    cdef int lead = clamp(margin(board, scores, seat), -80, 80)
    cdef int penalty = 0 if holder(board, SHELTER, GREEN) == seat else hand.strength
    for at in range(board.troop_count):
        if board.troops[at].owner == seat:
            committed += board.troops[at].strength
    cdef uint32_t twice = 0, defenders = 0
    for at in range(KINDS):
        twice |= <uint32_t>(hand.counts[at] > 1) << at
    for at in range(LANDS):
        defenders |= board.lands[at].knights * (board.lands[at].owner == seat)
    multi_hot(features, hand.kinds)
    multi_hot(features, twice)
    multi_hot(features, defenders)  # they come to its hand when their land falls
    one_hot(features, hand.size, 20)
    one_hot(features, board.fame[seat], 9)
    one_hot(features, income, 8)
    one_hot(features, clamp(lead + 40, 0, 80) // 2, 41)
    # Whether it would win by emptying its hand, and how soon it could.
    one_hot(features, clamp(hand.size - 1, 0, 3) * 25 + clamp(lead + penalty + 12, 0, 24), 100)
    scalar(features, lead / 10.0)
    scalar(features, clamp(board.fame[seat] - board.fame[board.turn], -80, 80) / 10.0)
    scalar(features, min(hand.size, 24) / 4.0)
    scalar(features, min(hand.strength, 60) / 10.0)
    scalar(features, min(income, 10) * min(turns_left, 12) / 10.0)
    scalar(features, min(committed, 40) / 10.0)


cdef void encode(const Board* board, Features* features) noexcept nogil:
    cdef int scores[SEATS]
    cdef int seat, step, rounds_left = board.max_rounds - board.round
    cdef int turns_left = rounds_left + 1
    features.count = features.width = 0
    count_scores(board, scores)
    for seat in range(board.players):
        turns_left = min(turns_left, board.hands[seat].size)
    one_hot(features, board.phase * 8 + board.played * 4 + board.hired * 2 + board.withdrew, 32)
    one_hot(features, turns_left, 13)
    one_hot(features, (5 - rounds_left) * SEATS + board.turn, 6 * SEATS)
    one_hot(features, board.round + 8 - board.loops_until, 10)
    scalar(features, board.troop_limit > 5)
    multi_hot(features, board.idle.kinds)
    encode_lands(board, features)
    for step in range(board.players):
        seat = (board.turn + step) % board.players
        encode_seat(board, seat, scores, turns_left, features)
        encode_sieges(board, seat, features)
