import pytest
from msgspec.structs import replace

from game.content.decks.problem import DeckError
from game.core.errors import ImpossibleStateError
from game.headless.catalogue import entry
from game.spellsaga.rules import battle, felling
from game.spellsaga.rules.events import BattleBegan, EnemiesStruck, MoveMade
from game.spellsaga.rules.state import MAX_BATTLES, Phase, Stance
from game.spellsaga.text.wording import in_one_line
from tests.spell_tables import charm, deck_of, enemy, morning, reloaded, table, tool

LID = tool("lid", "{ block = 2 }")
AIR = "air song: copies = 2"
MIGHT = charm('{ change = "attack", by = 9 }')


def ogre(*moves, text="", **numbers):
    named = [
        f'{{ name = "M{n}", {move} }}'.replace(",  }", " }") for n, move in enumerate(moves, 1)
    ]
    fields = ", ".join(filter(None, [text, f"move = [{', '.join(named)}]"]))
    return enemy("ogre", fields, **{"armor": 5} | numbers)


def facing(*cards, action="ogre", **piles):
    return table(*cards, LID, AIR, action=action, **{"items": "sword lid", "armor": 9} | piles)


def harm(game):
    return [event.damage for event in game.events(EnemiesStruck)]


def test_moves_come_in_turn_and_its_own_penalty_only_after_the_last():
    card = ogre("attack = 2, penalty = { draw = 1 }", "", text="penalty = { spend = 1 }")
    first = facing(card, source=2).after("fight")
    assert (harm(first), len(first.hand), len(first.source)) == ([2], 1, 2)
    assert first.events(MoveMade) == [MoveMade("ogre", "M1", foiled=False)]
    last = first.after("fight")
    assert (harm(last), len(last.hand), len(last.source)) == ([1], 1, 1)
    assert (last.phase, last.pile[-1], last.stances) == (Phase.CLOSE, "ogre", ())


def test_the_next_move_is_foreseen_with_the_rules_that_will_hold_then():
    rage = 'lasting = {{ change = "enemy-attack", by = {}, of = "this" }}'.format
    card = ogre(rage(5), f"attack = 2, armor = 3, {rage(1)}")
    harsh = charm('{ change = "enemy-attack", by = 1 }, { change = "enemy-armor", by = 2 }')
    game = facing(card, harsh, items="sword charm", armor=20)
    assert battle.next_foe(game, "ogre")[1:3] == (4, 5)
    then = game.after("fight")
    assert battle.foe(then, "ogre")[1:3] == (4, 5)
    assert battle.next_foe(then, "ogre") is None


@pytest.mark.parametrize(
    ("answer", "steps"),
    [
        ("guard = 2", ["use lid 1"]),
        ("race = 2", ["use sword 1"]),
        ("sing = 2", ["play air", "play air-2"]),
        ("pay = { spend = 1 }", ["answer ogre"]),
    ],
)
def test_an_answer_cancels_the_blow_foils_the_penalty_and_wins_its_prize(answer, steps):
    move = f"attack = 4, penalty = {{ hurt = 1 }}, answer = {{ {answer}, attack = 0, "
    card = ogre(move + 'prize = { mark = "won" } }')
    anger = charm('{ change = "enemy-attack", by = 1 }')
    game = facing(card, anger, items="sword lid charm", hand="air air-2", source=1)
    short = game.after(*steps[:-1], "fight")
    assert (len(short.armor), short.marks) == (3, [])
    met = game.after(*steps, "fight")
    assert (len(met.armor), met.marks, harm(met)) == (9, ["won"], [])
    assert met.events(MoveMade) == [MoveMade("ogre", "M1", foiled=True)]


def test_a_race_to_strike_first_is_lost_by_spending_the_source():
    card = ogre('attack = 4, answer = { race = "first", attack = 1 }')
    game = facing(card, "waste song: do = { spend = 1 }", source=1, hand="waste")
    assert harm(game.after("fight")) == [1]
    assert harm(game.after("play waste", "fight")) == [4]


def test_a_race_to_fell_it_is_won_only_by_its_fall():
    game = facing(ogre('armor = 2, answer = { race = "fell", prize = { mark = "won" } }'))
    assert game.after("fight").marks == []
    assert game.after("use sword 1", "fight").marks == ["won"]


def test_an_answer_opens_an_immune_enemy_and_counts_for_one_exchange():
    move = "immune = true, answer = { sing = 1, armor = 3 }"
    game = facing(
        ogre("immune = true, answer = { sing = 1, attack = 0 }", move),
        MIGHT,
        items="charm",
        hand="air air-2",
    )
    second = game.after("play air", "fight")
    assert "ogre" in second.action
    assert "ogre" in second.after("fight").pile
    assert "ogre" in second.after("play air-2", "fight").hand


def test_a_payment_is_made_once_whole_and_only_where_asked():
    game = facing(
        ogre("answer = { pay = { spend = 2 }, attack = 0 }", "answer = { guard = 1, attack = 0 }"),
        source=4,
    )
    assert game.after("answer ogre").refusal("answer ogre") == "M1 is already answered."
    assert game.after("fight").refusal("answer ogre").endswith("To answer M2, block 1.")
    assert game.refusal("answer sword") == "Sword has announced no move that can be answered."
    poor = facing(ogre("answer = { pay = { spend = 2 }, attack = 0 }"), source=1)
    assert poor.refusal("answer ogre") == "You cannot pay for it: spend 2 Source."


def test_a_moves_rules_hold_once_and_only_in_its_exchange():
    game = facing(
        ogre('lasting = { change = "block", by = 1 }', 'lasting = { cannot = "use-items" }', "")
    )
    assert battle.forecast(game.after("use sword 1")).block == 1
    second = game.after("fight")
    assert (battle.forecast(second).block, second.legal) == (0, {"fight"})
    assert "use sword 1" in second.after("fight").legal


@pytest.mark.parametrize(("marks", "made"), [([], ["M2"]), (["rude"], ["M1", "M2"])])
def test_the_storys_marks_change_the_fight(marks, made):
    card = ogre('needs = { marked = "rude" }', "", text='prize = { mark = "rude" }')
    game = facing(card, marks=marks).after(*["fight"] * len(made))
    assert ([each.name for each in game.events(MoveMade)], game.phase) == (made, Phase.CLOSE)


def test_items_are_readied_between_exchanges_and_stages_but_not_after_the_last():
    between = 'between = { ready = { pile = "items", count = "all" } }'
    stage = 'stage = { name = "Worse", attack = 0, armor = 9, move = { name = "Last" } }'
    game = facing(ogre("", "armor = 2", text=f"{between}, {stage}"))
    for made in ("M1", "M2", "Last"):
        assert game.flipped == []
        game = game.after("use sword 1", "fight")
        assert [each.name for each in game.events(MoveMade)] == [made]
    assert game.flipped == ["sword"]


def test_a_boss_that_begins_again_goes_back_to_its_place_after_the_turns_last_battle():
    card = ogre("", "", "", text='penalty = [{ draw = 1 }, "stay"]', attack=0)
    game = morning(card, roaming="ogre@ford").visit("ford")
    hand, game = len(game.hand), game.after(*["fight"] * MAX_BATTLES)
    assert [each.name[1] for each in game.events(MoveMade)] == list("12312312")
    assert (game.roaming, game.stances, len(game.hand)) == (["ogre"], (), hand + 3)


def test_one_that_joins_a_battle_announces_its_move_and_one_driven_off_forgets_it():
    horn = 'horn song: do = { summon = "ogre" }'
    shoo = 'shoo song: do = { cycle = "ogre" }'
    game = facing(ogre("", ""), enemy(), horn, shoo, action="wolf", hand="horn shoo")
    assert game.after("play horn").stances == (Stance("ogre", 0),)
    assert game.after("play horn", "play shoo").stances == ()


@pytest.mark.parametrize("stance", [Stance("ogre", 1), Stance("sword", 0), Stance("ogre", 0, -1)])
def test_a_save_with_an_impossible_move_is_refused(stance):
    game = facing(ogre(""))
    with pytest.raises(ImpossibleStateError):
        reloaded(game.engine, replace(game.state, stances=(stance,)))


def test_the_protocol_tells_the_move_and_the_next_and_nothing_new_of_a_plain_enemy():
    card = ogre("answer = { guard = 2, attack = 0 }", "attack = 3")
    game = facing(card, enemy(), action="ogre wolf").after("use lid 1")
    boss, wolf = game.engine.describe(game.view)["battle"]["enemies"]
    assert wolf == {"card": "wolf", "attack": 1, "armor": 1}
    assert (boss["attack"], boss["move"]["answer"], boss["move"]["answered"]) == (0, "guard", True)
    assert boss["next"] == {"name": "M2", "text": "Attack 3.", "answer": None}
    assert entry(game.deck, "ogre")["moves"][1] == boss["next"]
    assert "moves" not in entry(game.deck, "wolf")


# Packs

CUB = enemy("cub", 'tags = ["seal"], copies = 2')


def test_other_leaves_out_the_card_itself():
    rules = """tags = ["seal"], lasting = [
        { change = "enemy-attack", by = 1, of = { tag = "seal", other = true } },
        { change = "enemy-armor", by = { of = { pile = "action", tag = "seal", other = true } },
          of = "this" }]"""
    game = facing(enemy("bull", rules), CUB, action="bull cub cub-2")
    assert [foe[1:3] for foe in battle.forecast(game).foes] == [(1, 3), (2, 1), (2, 1)]
    assert in_one_line(game.deck["bull"], game.deck) == (
        "Other seal enemies have +1 attack. "
        "It has +1 armor for each other seal card in the Action pile."
    )


@pytest.mark.parametrize(("cub", "felled"), [(1, {"cub", "bull"}), (2, {"cub"}), (3, set())])
def test_one_behind_another_falls_only_after_it(cub, felled):
    game = facing(enemy("bull", 'behind = "cub"'), enemy("cub", armor=cub), action="bull cub")
    assert set(game.after("use sword 1", "fight").hand) == felled


def test_two_that_stand_behind_their_kind_do_not_shield_each_other():
    card = enemy("bull", 'copies = 2, tags = ["seal"], behind = { tag = "seal" }')
    assert facing(card, action="bull bull-2").after("use sword 1", "fight").hand == [
        "bull",
        "bull-2",
    ]


def test_the_player_may_hold_back_only_from_one_that_may_be_spared():
    game = facing(enemy("pup", "spare = true"), enemy(), MIGHT, action="pup wolf", items="charm")
    odds = battle.forecast(game)
    assert felling.outcomes(odds.foes, 9) == {frozenset(["wolf"]), frozenset(["wolf", "pup"])}
    asked = game.after("fight")
    choice = asked.engine.describe(asked.view)["choice"]
    assert choice["options"] == {"pup": "Pup", "none": "Hold back"}
    assert choice["text"].startswith("You have 8 damage")
    assert asked.after("choose none").hand == ["wolf"]
    assert asked.after("choose pup").hand == ["pup", "wolf"]


def test_one_that_is_enraged_stays_unless_it_fell_too():
    rage = """trigger = { when = "defeat", of = { tag = "seal" },
        do = [{ rule = { change = "enemy-attack", by = 2, of = "this" } }, "stay"] }"""
    game = facing(enemy("bull", rage, armor=3), CUB, action="cub bull")
    enraged = game.after("use sword 1", "fight")
    assert enraged.events(BattleBegan) == [BattleBegan(("bull",))]
    assert harm(enraged.after("fight")) == [3]
    both = facing(enemy("bull", rage), CUB, action="cub bull").after("use sword 1", "fight")
    assert both.hand == ["cub", "bull"]


# Words and checks


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (
            ogre("attack = 4, penalty = { spend = 1 }, answer = { guard = 2, attack = 0 }"),
            "Move 1, M1: Attack 4. If it stands unanswered, lose 1 Source. "
            "To answer, block 2: it does not strike.",
        ),
        (
            ogre(
                'immune = true, answer = { pay = { cycle = "hand" }, '
                "armor = 2, prize = { heal = 1 } }"
            ),
            "Move 1, M1: It cannot be felled. "
            "To answer, cycle a card from hand: its armor is 2; then heal 1 armor.",
        ),
        (
            enemy("ogre", 'spare = true, behind = { tag = "seal" }'),
            "It cannot be felled while another seal enemy stands. You may spare it.",
        ),
        (
            enemy("ogre", 'trigger = { when = "drawn", do = { summon = "cub" } }'),
            "When drawn as an Action card: Bring Cub into the battle.",
        ),
    ],
)
def test_wording(card, words):
    deck = deck_of(card, CUB)
    assert in_one_line(deck["ogre"], deck) == words


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (ogre("answer = { sing = 1 }"), r"move\[1\].answer: it changes nothing"),
        (ogre("answer = { sign = 1 }"), "did you mean 'sing'"),
        (ogre('answer = { race = "fell", armor = 1 }'), "no longer matter"),
        (ogre('immune = true, answer = { race = "fell" }', ""), "immune in this move"),
        (ogre("immune = true"), "could never be felled"),
        (ogre('lasting = { cannot = "sing" }, answer = { sing = 1, attack = 0 }'), "forbids it"),
        (ogre('answer = { pay = { cycle = "deck" }, attack = 0 }'), "cannot come from the deck"),
        (ogre('penalty = "stay"'), "it stays by itself"),
        (ogre('needs = { marked = "rude" }'), "nothing sets the mark"),
        (ogre("", text="between = { heal = 1 }"), "it never stays"),
        (enemy("ogre", 'behind = "sword"'), "no card fits"),
        (enemy("ogre", 'behind = "hand"'), "it looks in the battle"),
        (enemy("ogre", 'behind = { card = "ogre", other = true }'), "cannot go with one"),
    ],
)
def test_checks(card, message):
    with pytest.raises(DeckError, match=message):
        deck_of(card)
