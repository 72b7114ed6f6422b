# What each move does. It mirrors `game.saga.rules`, and a differential test holds it to that.
#
# A move is verb << 11 | knight << 6 | target. The target is a troop's place by age, or a land.

ctypedef uint16_t Move

cdef enum:
    START, JOIN, HIDE, REINFORCE, REVEAL, HIRE, WITHDRAW, TAKE, PASS, END


cdef inline Move move_of(int verb, int knight, int target) noexcept nogil:
    return verb << 11 | knight << 6 | target


cdef inline int verb_of(Move move) noexcept nogil:
    return move >> 11


cdef inline int knight_of(Move move) noexcept nogil:
    return move >> 6 & 31


cdef inline int target_of(Move move) noexcept nogil:
    return move & 63


cdef inline void make(Board* board, Move move) noexcept nogil:
    """The move must be legal."""
    cdef int verb = verb_of(move), knight = knight_of(move), target = target_of(move)
    cdef Pile* hand = &board.hands[board.turn]
    cdef bint is_last_stand = board.phase == FINAL
    if verb == END:
        end_turn(board)
        return
    if verb <= REINFORCE:
        take(hand, knight)
        board.played = True
        place(board, verb, knight, target)
    elif verb == REVEAL:
        turn_up(&board.troops[target])
        try_conquest(board, target)
    elif verb == WITHDRAW:
        withdraw(board, knight)
    elif verb == HIRE:
        take(&board.idle, knight)
        put(hand, knight)
        board.fame[board.turn] -= strength_of(knight)
        board.hired = True
    else:
        board.phase = TURN
        if verb == TAKE:
            take(&board.idle, knight)
            put(hand, knight)
    if is_last_stand:
        board.phase = OVER
    elif board.phase == TURN and hand.size == 0:
        finish(board)


cdef inline void place(Board* board, int verb, int knight, int target) noexcept nogil:
    cdef Troop* troop
    if verb == REINFORCE:
        troop = &board.lands[target]
        enlist(board, troop, knight)
        troop.to_beat = max(troop.to_beat, troop.strength)
        troop.ready &= board.phase == FINAL
        return
    if verb == START:
        target = board.troop_count
        start_troop(board, board.turn, colour_of(knight))
    troop = &board.troops[target]
    enlist(board, troop, knight)
    if verb == HIDE:
        troop.face_down = knight
        troop.strength -= strength_of(knight)
        board.lands[BLUE].ready = False
    elif board.phase != FINAL:
        try_conquest(board, target)


cdef inline void turn_up(Troop* troop) noexcept nogil:
    troop.strength += hidden_strength(troop)
    troop.face_down = NOBODY


cdef inline int hidden_strength(const Troop* troop) noexcept nogil:
    return 0 if troop.face_down == NOBODY else strength_of(troop.face_down)


cdef inline void try_conquest(Board* board, int at) noexcept nogil:
    """The troop has just grown, so no other can have come to conquer."""
    if board.troops[at].strength > board.lands[board.troops[at].land].to_beat:
        conquer(board, at)


cdef int find_conqueror(const Board* board, int land, int* to_beat) noexcept nogil:
    """The one troop that beats this defence, or NOBODY. Raises `to_beat` to the strongest."""
    cdef int at, victor = NOBODY
    for at in range(board.troop_count):
        if board.troops[at].land == land and board.troops[at].strength >= to_beat[0]:
            victor = at if board.troops[at].strength > to_beat[0] else NOBODY
            to_beat[0] = board.troops[at].strength
    return victor


cdef void withdraw(Board* board, int knight) noexcept nogil:
    post_defenders(board, YELLOW, board.lands[YELLOW].knights & ~(1u << knight))
    put(&board.hands[board.turn], knight)
    board.withdrew = True
    cdef int to_beat = board.lands[YELLOW].strength
    cdef int victor = find_conqueror(board, YELLOW, &to_beat)
    board.lands[YELLOW].to_beat = to_beat
    if victor != NOBODY:
        conquer(board, victor)


cdef void conquer(Board* board, int at) noexcept nogil:
    cdef Troop* victor = &board.troops[at]
    cdef int colour = victor.land
    cdef Troop* land = &board.lands[colour]
    cdef Pile* refuge = &board.idle if land.owner == NOBODY else &board.hands[land.owner]
    cdef uint32_t routed = land.knights
    while routed:
        put(refuge, lowest_bit(routed))
        routed &= routed - 1
    land.knights, land.barred, land.size = victor.knights, victor.barred, victor.size
    land.strength = victor.strength + hidden_strength(victor) + fortification(board, colour)
    land.to_beat, land.owner = land.strength, victor.owner
    land.ready = (
        colour == BLUE and in_game(board, HIDING)
        or colour == PURPLE and in_game(board, REINFORCEMENT)
    )
    board.troop_count -= 1
    memmove(victor, victor + 1, (board.troop_count - at) * sizeof(Troop))
    if colour == RED and in_game(board, MUSTER) and board.idle.size:
        board.phase = MUSTERING


cdef inline void begin_turn(Board* board, int seat, int phase) noexcept nogil:
    board.turn, board.phase = seat, phase
    board.played = board.hired = board.withdrew = False


cdef inline void end_turn(Board* board) noexcept nogil:
    cdef int seat = board.turn + 1
    if seat == board.players:
        if board.round == board.max_rounds:
            finish(board)
            return
        seat = 0
        board.round += 1
    begin_turn(board, seat, TURN)
    board.fame[seat] += income_of(board, seat)


cdef void finish(Board* board) noexcept nogil:
    cdef int seat = holder(board, LAST_STAND, PURPLE)
    if seat != NOBODY and board.hands[seat].size:
        begin_turn(board, seat, FINAL)
    else:
        board.phase = OVER
