# Which moves are legal, and which of them a search tries.


cdef enum:
    # Every kind, to every troop both face up and face down, to every land, hired and withdrawn.
    MAX_MOVES = KINDS * (2 * MAX_KNIGHTS + LANDS + 3) + MAX_KNIGHTS + 1


cdef inline Move* each_kind(Move* moves, int verb, uint32_t kinds, int target) noexcept nogil:
    while kinds:
        moves[0] = move_of(verb, lowest_bit(kinds), target)
        moves += 1
        kinds &= kinds - 1
    return moves


cdef inline uint32_t for_hire(const Board* board) noexcept nogil:
    return 0 if board.hired else board.idle.kinds & affordable(board.fame[board.turn])


cdef inline uint32_t may_withdraw(const Board* board) noexcept nogil:
    if board.withdrew or holder(board, WITHDRAWAL, YELLOW) != board.turn:
        return 0
    return board.lands[YELLOW].knights


cdef inline bint is_ready(const Board* board, int power, int land) noexcept nogil:
    return board.lands[land].ready and holder(board, power, land) == board.turn


cdef int legal_moves(const Board* board, Move* moves) noexcept nogil:
    cdef Move* end = moves
    cdef uint32_t hand = board.hands[board.turn].kinds
    cdef int at
    if board.phase == OVER:
        return 0
    if board.phase != TURN or board.played:
        end[0] = move_of(END if board.phase == TURN else PASS, 0, 0)
        end += 1
    if board.phase == MUSTERING:
        return each_kind(end, TAKE, board.idle.kinds, 0) - moves
    if board.phase == FINAL:
        end = joinings(board, end, False)
        for at in range(LANDS):
            if board.lands[at].owner == board.turn:
                end = each_kind(end, REINFORCE, hand & ~board.lands[at].barred, at)
        return end - moves
    if not board.played:
        end = each_kind(joinings(board, end, is_ready(board, HIDING, BLUE)), START, hand, 0)
        if is_ready(board, REINFORCEMENT, PURPLE):
            end = each_kind(end, REINFORCE, hand & ~board.lands[PURPLE].barred, PURPLE)
    end = each_kind(each_kind(end, HIRE, for_hire(board), 0), WITHDRAW, may_withdraw(board), 0)
    for at in range(board.troop_count):
        if may_reveal(board, at):
            end[0] = move_of(REVEAL, 0, at)
            end += 1
    return end - moves


cdef inline bint may_reveal(const Board* board, int at) noexcept nogil:
    return board.troops[at].face_down != NOBODY and board.troops[at].owner == board.turn


cdef inline Move* joinings(const Board* board, Move* moves, bint may_hide) noexcept nogil:
    cdef int at
    cdef uint32_t recruits
    for at in range(board.troop_count):
        if board.troops[at].owner == board.turn:
            recruits = board.hands[board.turn].kinds & ~board.troops[at].barred
            moves = each_kind(moves, JOIN, recruits, at)
            if may_hide and board.troops[at].face_down == NOBODY:
                moves = each_kind(moves, HIDE, recruits, at)
    return moves


cdef inline int land_attacked(const Board* board, Move move) noexcept nogil:
    """Of a move that starts or joins a troop."""
    if verb_of(move) == START:
        return colour_of(knight_of(move))
    return board.troops[target_of(move)].land


cdef inline int strength_massed(const Board* board, Move move) noexcept nogil:
    cdef int before = 0 if verb_of(move) == START else board.troops[target_of(move)].strength
    return before + strength_of(knight_of(move))


cdef inline bint conquers(const Board* board, Move move) noexcept nogil:
    return verb_of(move) <= JOIN and board.phase == TURN and (
        strength_massed(board, move) > board.lands[land_attacked(board, move)].to_beat
    )


cdef bint may_loop(const Board* board, Move move) noexcept nogil:
    """As `game.opponents.saga.loops`: a withdrawal, or an equal swap of gold that ends nothing."""
    cdef const Troop* gold = &board.lands[GOLD]
    if verb_of(move) == WITHDRAW:
        return True
    return (
        conquers(board, move) and land_attacked(board, move) == GOLD
        and holder(board, SOFT, GOLD) != NOBODY
        and strength_massed(board, move) == gold.strength + 1
        and (board.hands[board.turn].size > 1 or gold.owner == board.turn)
    )


cdef int search_moves(const Board* board, Move* moves) noexcept nogil:
    """The legal moves. Late in a game, those that could loop for ever are left out."""
    cdef int at, kept = 0, count = legal_moves(board, moves)
    if board.round <= board.loops_until:
        return count
    for at in range(count):
        if not may_loop(board, moves[at]):
            moves[kept] = moves[at]
            kept += 1
    return kept or count


cdef inline void advance(Board* board, Move move) noexcept nogil:
    """Makes the move, and ends the turn too if nothing else is left to do."""
    cdef int at
    make(board, move)
    if board.phase != TURN or not board.played or for_hire(board) or may_withdraw(board):
        return
    for at in range(board.troop_count):
        if may_reveal(board, at):
            return
    end_turn(board)
