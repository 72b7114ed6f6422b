# The score, and what a result is worth to each seat.


cdef enum:
    HARVEST_POINTS = 5
    PLENTY_POINTS = 15
    TRIBUTE_POINTS = 2
    CLEAR_LEAD = 15  # the margin that counts as half of the largest

# A little, so that a sure winner and a sure loser still play for points.
cdef float LEAD_WEIGHT = 0.08


cdef struct Outcome:
    float wins[SEATS]  # each seat's chance; a tie is shared
    float leads[SEATS]  # its margin over the best rival, squashed to between -1 and 1


cdef inline float utility(const Outcome* outcome, int seat) noexcept nogil:
    return outcome.wins[seat] + LEAD_WEIGHT * outcome.leads[seat]


cdef inline void blend(
    Outcome* outcome, float kept, const Outcome* other, float added
) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        outcome.wins[seat] = kept * outcome.wins[seat] + added * other.wins[seat]
        outcome.leads[seat] = kept * outcome.leads[seat] + added * other.leads[seat]


cdef void count_scores(const Board* board, int* scores) noexcept nogil:
    """As if the game ended now."""
    cdef int seat, at, best = 0
    cdef const Troop* land
    for seat in range(board.players):
        scores[seat] = board.fame[seat]
        if holder(board, SHELTER, GREEN) != seat:
            scores[seat] -= board.hands[seat].strength
    for at in range(LANDS):
        land = &board.lands[at]
        if land.owner != NOBODY and not (at == GOLD and in_game(board, HOLLOW)):
            scores[land.owner] += (
                PLENTY_POINTS if holder(board, PLENTY, YELLOW) == land.owner else land.strength
            )
    seat = holder(board, HARVEST, YELLOW)
    if seat != NOBODY:
        scores[seat] += HARVEST_POINTS
    seat = holder(board, VANGUARD, BLUE)
    if seat != NOBODY:
        for at in range(board.troop_count):
            if board.troops[at].owner == seat:
                best = max(best, board.troops[at].strength)
        scores[seat] += best
    seat = holder(board, TRIBUTE, GREEN)
    if seat != NOBODY:
        for at in range(board.players):
            scores[at] -= TRIBUTE_POINTS
        scores[seat] += TRIBUTE_POINTS * board.players


cdef inline int margin(const Board* board, const int* scores, int seat) noexcept nogil:
    cdef int rival, best = scores[seat == 0]
    for rival in range(board.players):
        if rival != seat:
            best = max(best, scores[rival])
    return scores[seat] - best


cdef int final_outcome(const Board* board, Outcome* outcome) noexcept nogil:
    """Returns the winners, as a bit for each seat."""
    cdef int scores[SEATS]
    cdef int seat, lead, winners = 0
    count_scores(board, scores)
    for seat in range(SEATS):
        outcome.leads[seat] = 0
        if seat < board.players:
            lead = margin(board, scores, seat)
            outcome.leads[seat] = lead / <float>(distance(lead) + CLEAR_LEAD)
            winners |= (lead >= 0) << seat
    for seat in range(SEATS):
        outcome.wins[seat] = share(winners, seat)
    return winners


cdef inline float share(int winners, int seat) noexcept nogil:
    cdef int count = (winners & 1) + (winners >> 1 & 1) + (winners >> 2 & 1) + (winners >> 3)
    return (winners >> seat & 1) / <float>count
