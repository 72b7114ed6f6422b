# A position, packed so that copying it is cheap.
#
# A knight is 4 * colour + strength - 1. No troop repeats a colour, so it is a set of bits.


cdef enum:
    RED, YELLOW, GREEN, BLUE, PURPLE, GOLD, LANDS

cdef enum:
    TURN, MUSTERING, FINAL, OVER

cdef enum:  # bits of `Board.powers`
    WALLS, MUSTER, WITHDRAWAL, HARVEST, PLENTY, TRIBUTE, SHELTER, VANGUARD, HIDING, REINFORCEMENT
    LAST_STAND, SOFT, HOLLOW

cdef enum:
    NOBODY = -1
    KINDS = 24
    SEATS = 4
    MAX_KNIGHTS = 60  # the protocol's limit: four hands of 12, and 12 defenders
    EVERY_KIND = 0xFFFFFF
    ONES = 0x111111  # the weakest knight of each colour


cdef struct Pile:
    uint8_t counts[KINDS]
    uint32_t kinds
    int16_t size
    int16_t strength

cdef struct Troop:  # or a land's defence
    uint32_t knights
    uint32_t barred  # the kinds that the troop rule keeps out
    int8_t owner
    int8_t land
    int8_t size
    int8_t strength  # of its face-up knights, with Walls or Soft
    int8_t face_down  # a knight, or NOBODY
    int8_t ready
    int8_t income
    int8_t to_beat  # of a land: the strength of its defence, or of any stronger attacker

cdef struct Board:
    int players, troop_limit, max_rounds, loops_until, powers
    int round, phase, turn, troop_count
    int8_t played, hired, withdrew
    int fame[SEATS]
    Pile hands[SEATS]
    Pile idle
    Troop lands[LANDS]
    Troop troops[MAX_KNIGHTS]  # oldest first; it is last so that a copy can stop short


cdef inline size_t used_bytes(const Board* board) noexcept nogil:
    return <char*>&board.troops[board.troop_count] - <char*>board


cdef inline void copy_board(Board* copy, const Board* board) noexcept nogil:
    memcpy(copy, board, used_bytes(board))


cdef inline int strength_of(int knight) noexcept nogil:
    return (knight & 3) + 1


cdef inline int colour_of(int knight) noexcept nogil:
    return knight >> 2


cdef inline uint32_t of_colour(int colour) noexcept nogil:
    return 15u << 4 * colour


cdef inline uint32_t at_least(int strength) noexcept nogil:
    """The kinds of this strength or more."""
    return ONES * (15u << clamp(strength - 1, 0, 4) & 15u)


cdef inline uint32_t affordable(int fame) noexcept nogil:
    return EVERY_KIND & ~at_least(fame + 1)


cdef inline int top_strength(uint32_t kinds) noexcept nogil:
    return (
        (kinds != 0) + (kinds & 14u * ONES != 0) + (kinds & 12u * ONES != 0)
        + (kinds & 8u * ONES != 0)
    )


cdef inline bint in_game(const Board* board, int power) noexcept nogil:
    return board.powers >> power & 1


cdef inline int holder(const Board* board, int power, int land) noexcept nogil:
    return board.lands[land].owner if in_game(board, power) else NOBODY


cdef inline int income_of(const Board* board, int seat) noexcept nogil:
    cdef int land, total = 0
    for land in range(LANDS):
        total += board.lands[land].income * (board.lands[land].owner == seat)
    return total


cdef inline void put(Pile* pile, int knight) noexcept nogil:
    pile.counts[knight] += 1
    pile.kinds |= 1u << knight
    pile.size += 1
    pile.strength += strength_of(knight)


cdef inline void take(Pile* pile, int knight) noexcept nogil:
    pile.counts[knight] -= 1
    pile.kinds &= ~(<uint32_t>(pile.counts[knight] == 0) << knight)
    pile.size -= 1
    pile.strength -= strength_of(knight)


cdef inline void enlist(const Board* board, Troop* troop, int knight) noexcept nogil:
    troop.knights |= 1u << knight
    troop.size += 1
    troop.strength += strength_of(knight)
    troop.barred |= of_colour(colour_of(knight)) if troop.size < board.troop_limit else EVERY_KIND


cdef inline Troop* start_troop(Board* board, int owner, int land) noexcept nogil:
    cdef Troop* troop = &board.troops[board.troop_count]
    board.troop_count += 1
    troop[0] = Troop(0, 0, owner, land, 0, 0, NOBODY, 0, 0, 0)
    return troop


cdef inline int fortification(const Board* board, int land) noexcept nogil:
    return (land == RED and in_game(board, WALLS)) - (land == GOLD and in_game(board, SOFT))


cdef inline void post_defenders(Board* board, int colour, uint32_t knights) noexcept nogil:
    cdef Troop* land = &board.lands[colour]
    land.knights = land.barred = land.size = 0
    land.strength = fortification(board, colour)
    while knights:
        enlist(board, land, lowest_bit(knights))
        knights &= knights - 1
    land.to_beat = land.strength
