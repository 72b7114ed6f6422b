# A position as Python sees it. Everything that could overrun a buffer is checked here.

from ai.saga.plain import Land, Layout, PlainMove, PlainTroop


cdef int within(value, int low, int high, str what) except? -2:
    if not low <= value <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {value}")
    return value


cdef uint32_t bits_of(const Board* board, knights) except? 0:
    cdef uint32_t bits = 0
    within(len(knights), 0, board.troop_limit, "a troop's size")
    for knight in knights:
        if bits & of_colour(colour_of(within(knight, 0, KINDS - 1, "a knight"))):
            raise ValueError("a troop repeats a colour")
        bits |= 1u << <int>knight
    return bits


cdef tuple knights_in(uint32_t bits):
    return tuple([knight for knight in range(KINDS) if bits >> knight & 1])


cdef fill_pile(Pile* pile, knights):
    for knight in knights:
        put(pile, within(knight, 0, KINDS - 1, "a knight"))


cdef tuple pile_of(const Pile* pile):
    return tuple([knight for knight in range(KINDS) for _ in range(pile.counts[knight])])


cdef object plain_move(Move move):
    return PlainMove(verb_of(move), knight_of(move), target_of(move))


cdef class Position:
    cdef Board board

    def __init__(self, layout):
        cdef Board* board = &self.board
        if board.players:
            raise ValueError("a position is laid out only once")
        places = [*layout.hands, layout.idle]
        places += [each.knights for each in (*layout.lands, *layout.troops)]
        within(sum(map(len, places)), 0, MAX_KNIGHTS, "the number of knights")
        players = within(len(layout.hands), 2, SEATS, "the number of players")
        board.troop_limit = within(layout.troop_limit, 1, LANDS, "the troop limit")
        board.max_rounds = within(layout.max_rounds, 1, 1000, "the last round")
        board.round = within(layout.round, 1, board.max_rounds, "the round")
        board.phase = within(layout.phase, TURN, OVER, "the phase")
        board.turn = within(layout.turn, 0, players - 1, "the turn")
        board.loops_until, board.powers = layout.loops_until, layout.powers
        board.played, board.hired, board.withdrew = layout.played, layout.hired, layout.withdrew
        fill_pile(&board.idle, layout.idle)
        for seat, hand in enumerate(layout.hands):
            fill_pile(&board.hands[seat], hand)
            board.fame[seat] = within(layout.fame[seat], 0, 1 << 20, "fame")
            is_mustering = board.phase == MUSTERING and seat == board.turn
            if not (hand or is_mustering or board.phase >= FINAL):
                raise ValueError("an empty hand ends the game")
        self.lay_troops(layout.troops, players)
        self.lay_lands(layout.lands, players)
        board.players = players  # last, since it marks the position as whole

    cdef lay_troops(self, troops, int players):
        cdef Troop* troop
        self.board.troop_count = 0
        for each in troops:
            within(len(each.knights), 1, LANDS, "a troop's size")
            troop = start_troop(
                &self.board,
                within(each.owner, 0, players - 1, "a troop's owner"),
                within(each.land, 0, LANDS - 1, "a troop's land"),
            )
            for knight in knights_in(bits_of(&self.board, each.knights)):
                enlist(&self.board, troop, knight)
            troop.face_down = within(each.face_down, NOBODY, KINDS - 1, "a face-down knight")
            troop.strength -= hidden_strength(troop)

    cdef lay_lands(self, lands, int players):
        cdef Troop* land
        cdef int colour, to_beat
        within(len(lands), LANDS, LANDS, "the number of lands")
        for colour, each in enumerate(lands):
            land = &self.board.lands[colour]
            land.owner = within(each.owner, NOBODY, players - 1, "a land's owner")
            land.income, land.ready = within(each.income, 0, 99, "income"), each.ready
            post_defenders(&self.board, colour, bits_of(&self.board, each.knights))
            to_beat = land.strength
            find_conqueror(&self.board, colour, &to_beat)
            land.to_beat = to_beat

    def layout(self):
        cdef Board* board = &self.board
        return Layout(
            troop_limit=board.troop_limit,
            max_rounds=board.max_rounds,
            loops_until=board.loops_until,
            powers=board.powers,
            round=board.round,
            phase=board.phase,
            turn=board.turn,
            played=bool(board.played),
            hired=bool(board.hired),
            withdrew=bool(board.withdrew),
            fame=tuple([board.fame[seat] for seat in range(board.players)]),
            hands=tuple([pile_of(&board.hands[seat]) for seat in range(board.players)]),
            idle=pile_of(&board.idle),
            lands=tuple([
                Land(each.owner, knights_in(each.knights), each.income, bool(each.ready))
                for each in board.lands[:LANDS]
            ]),
            troops=tuple([
                PlainTroop(each.owner, knights_in(each.knights), each.land, each.face_down)
                for each in board.troops[:board.troop_count]
            ]),
        )

    def legal(self):
        cdef Move moves[MAX_MOVES]
        cdef int count = legal_moves(&self.board, moves)
        return [plain_move(moves[at]) for at in range(count)]

    def play(self, move):
        if move not in self.legal():
            raise ValueError(f"{move} is not legal")
        make(&self.board, move_of(move.verb, move.knight, move.target))

    def scores(self):
        cdef int scores[SEATS]
        count_scores(&self.board, scores)
        return tuple([scores[seat] for seat in range(self.board.players)])
