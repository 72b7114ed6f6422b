"""The planner's tuned numbers. Unless a section says otherwise, in points: about a Source each.

After a change, measure it with `saga arena` and pin the signature again (docs/balance.md).
"""

from functools import cache
from typing import assert_never

from ai.lines import Parameters
from game.spellsaga.cards.faces import Moment
from game.spellsaga.cards.terms import CardType, Pile, Stat

# The search (methods.py, movegen.py). `ai.lines` explains `SEARCH`, and sets a race's length.
SEARCH = Parameters(prior_deviation=4.0, indifference_zone=0.1, expansion_margin=1.5)
STEP = 0.002  # the price of an action, so that none is taken for nothing
ALIGNED = 6  # cards on top of the deck that all lines share: enough for the draws of a turn
MOST_SPLITS, MOST_TO_A_PLACE = 5, 2  # ways to split the band that are tried: in all, and to one
OPTIONS, EARLY_OPTIONS = 9, 4  # answers or free steps that are tried; and steps before the battle

# What the player holds
SOURCE = 0.9  # one Source
CARD = 0.3  # any card in hand: it pays tolls and feeds weapons
FULL_HAND = 10  # more cards than this will never all be spent
TROPHY = 0.5  # an enemy in hand
SONG_SHARE, SONG_MOST = 0.45, 2.0  # a song in hand has this share of its text, up to so much
IN_HAND = 0.3  # the share of a card's gain that holding it already has
UNSIGHTED = 0.7  # what is left of that, for each story card until its cost is Acknowledged
ARMOR_LOG, ARMOR_EACH = 8, 0.6  # n armor is worth (LOG + story cards) * log(n) + EACH * n
NO_ARMOR = -30.0  # in place of that, with none
GAUGE_LOG, GAUGE_EACH = 4, 0.5  # a gauge at n is worth LOG * log(1 + n) + EACH * n

# A position (evaluation.py)
WON, LOST = 1000.0, -50.0  # a loss is added to the rest, so that the closest one is preferred
DEED, STORY = 4.0, 5.0  # for finishing one, and for playing the next
TURN = 2.2  # of work on the deed
PATIENCE = 25  # in so many turns, time comes to be worth one more point a turn
RESTED = 7.0  # and so many more with full armor and Source, lest a toll be put off for ever
FULL_PURSE = 6  # less Source than this is never full: early on there is gear worth waiting for
ATTACK = 5.0  # the party's first point of it; each later one is worth less
SATURATION, SATURATION_GROWTH = 3.0, 1.1  # attack beyond this, plus so much a story card, is spare
BLOCK = 3.5  # a point that needs no item use
FIRST = 1.0  # striking first, whatever the Source
WOUNDED = 0.6  # the share of an ally's worth that wounds can take
CAMPED = 1.5  # the turns that a camp is likely to last
CLIMB = 0.5  # the turns that each step of depth keeps the party under its toll
PULL, PUSH = 0.5, 0.5  # the shares that count of the best visit nearby, and of a hunter's harm
NEARBY = 0.55  # the share of those that is left a step farther off
OFF_THE_MAP = 9  # steps to a hunter that no road leads to
HUNTED, OUTMATCHED = 0.4, 0.8  # the share of its attack that lands, if it can be felled and if not

# Card text (worth.py)
DRAW = 0.8  # an unseen card for the hand
FETCH = 1.8  # a chosen card, taken or played
TAKEN_BACK = -2.0  # an item or an ally that returns to hand
ROOM = 4.0  # opening the next one
BLOW = 0.5  # a point of attack or block, for one battle
TRANSFORM = 3.0  # a folk becoming an item, or a card being attached
PEEK = 0.05  # a look at the deck
MEND = 0.4  # for each wound of the worst hurt ally
DISCARD = CARD + 0.1  # losing a card of any type from hand
DISCARDS = {CardType.ENEMY: TROPHY, CardType.SONG: 1.0}  # of these types; of another, `CARD`
LOSSES = {Pile.ITEMS: 3.0, Pile.ALLIES: 3.0, Pile.MAP: 2.0}  # losing one from play
RIGHT, RIGHT_TO_STRIKE_FIRST = 1.5, 3.0  # a `can` rule, for good
ONE_TURN = 0.12  # the share of a lasting rule's worth that a turn of it has

# Card text on a typical turn, which is what a card is worth to keep (worth.py)
TYPICAL_ARMOR, TYPICAL_GAUGE, TYPICAL_MEND = 2.2, 1.2, 0.3  # one armor, one of the gauge, one mend
TYPICAL_COUNT = 1.5  # of whatever a card counts
SEVERAL = 2  # what "all", or a cost that varies, is taken to be
SOMETIMES = 0.5  # how often a condition holds
PRINTED_COST = 0.6  # for each Source: the deck's author knew something when pricing it
WEAPON_COST = 0.25  # the share of that for a weapon, whose attack is counted where it is held
USUAL_TIMES, ITEM_TIMES = 1.5, 3.0  # how many times over a trigger or a use pays; an item's use
# In place of `USUAL_TIMES`, for triggers that are spent already, rare, or fire every turn.
TIMES = {Moment.ENTER: 0.0, Moment.DRAWN: 0.0, Moment.CYCLED: 0.3, Moment.TURN_END: 4.0}
USE_MOST = 1.5  # the most that one use counts for
ALLY, ALLY_ARMOR = 5.0, 0.3  # a draw each turn and a hand for a weapon; and each of its armor
FOLK = 0.5  # the share that counts of a card that must be visited

# Battle (tactics.py, answering.py)
BOSS = 6.0  # felling an enemy that stands on the map, or a stage of it
WOUND = 0.6  # to an ally
NEXT_MOVE = 0.5  # for each point of attack of the move that a standing enemy makes next
SONG_KEPT = 3.0  # a song that a move to come will ask for
FLIP = 0.02  # of two ways that are as good, the one with fewer steps

# Weapons (arms.py), in points of attack
SPARE = 0.15  # the share of a second weapon: it gives a choice, and serves in a second battle
SUNG = 0.6  # the share of a song, which serves only once
UNAFFORDABLE = 0.65  # the share of a use while it cannot be paid for
GUARD = 0.45  # a point of block: it saves armor, but wins no prize and ends no boss
EVASION = 3  # getting rid of an enemy is as good as blocking so much
QUICKNESS = 0.7  # a weapon that strikes first
CHARGE = 4  # counters on a weapon that gathers them, on a usual day
UPKEEP = 0.5  # lost for each Source or card that a use takes
ARMOR_UPKEEP, GAUGE_UPKEEP = 3, 2  # an armor, and one of the gauge, count as so many Source

# The rollout policy (policy.py)
WORTH_DOING = 0.04  # the least gain for which it takes a free step
URGENT = 6.0  # a step that is worth so much does not wait for a better moment
DEED_GAIN, STORY_GAIN = 20, URGENT - 1  # it pays for a deed at once; a story card can wait
MARTIAL_GAIN, EXCHANGE_GAIN = 3, 1.0  # ranks a weapon or a battle song; and a pass or a swap
ANSWER_GAIN = 4.0  # ranks the payment that answers a move
BOSS_FIRST = 9  # in attack: how much sooner it fells an enemy that stands on the map
STORY_CARD = 99.0  # among the targets of text: the first to be taken, and the last to be lost

# The distance to the deed (deed_distance.py), in turns
TEMPERATURE = 2.5  # of the soft minimum: a way that is this much longer still counts
STALLED, TURNS_A_WAY = 60, 15  # from this turn, each way gets so many turns to itself
TO_STEP = 1.5  # a step of a walk: more than a turn, so that it beats a pleasant detour
OVERLAP, OVERLAP_AFTER = 0.5, 4  # this share of a wait, past so many turns, can be spent walking
OVERLAP_MOST = 1.1  # the most that this takes off a step
UNKNOWN_WALK, FOLK_WALK = 2.0, 3  # steps to a card that is not on the map, and to a folk in hand
TO_FIND, TO_FIND_ONE = 4.0, 8.0  # until a card of some sort turns up, and one in particular
TO_HOLD, TO_HOLD_ANY = 0.7 * TO_FIND, 1.0  # until a card of some sort is in hand, and any card
FOE_RARITY, ANY_FOE_RARITY = 1.2, 0.8  # times `TO_FIND`, to defeat some sort of enemy, and any
HERO_RARITY = 1.5  # an ally takes so many times as long as another card
TO_PLAY, TO_PLAY_FREE = 1.0, 0.8  # a card in hand; and so much more if it has no price
PLAY_SAVING = 0.4  # the share of the wait for its price that counts
TO_SAVE, TO_HEAL = 0.8, 1.5  # a Source that is lacking; an armor, or one of any other tally
TO_SPEND, TO_HURT, TO_DRAIN = 0.5, 1.5, 0.6  # to pay a Source, an armor, and one of the gauge
TO_DISCARD, TO_GIVE_UP = 0.3, 2.0  # to pay a card from hand, and one from play
ARMOR_KEPT = 2  # the armor that should be left after paying
TO_VISIT, TO_DIG, TO_CAMP = 2, 2.0, 1.5  # to visit a place again, open a room, and make a camp
TO_FELL, TO_GROW = 3.0, 2.0  # a stage of a boss, and a point of attack that is lacking for it
TO_LACK_ANSWER = 1.0  # a move that the party could not answer (readiness.py)
TO_OUTPACE, TO_ENDURE = 0.3, 0.7  # a point of initiative that is lacking, and of armor
IF_SLOWER, IF_FASTER = 0.8, 0.4  # the share of its attack that lands, by the party's initiative


@cache
def stat(stat: Stat) -> float:
    """For one more of the figure, for good. Attack and block in force are counted by `arms`."""
    match stat:
        case Stat.ITEM_USES | Stat.DRAWS:
            return 4.0
        case Stat.ITEM_LIMIT | Stat.HERO_LIMIT | Stat.ARMOR_LIMIT:
            return 2.0
        case Stat.ATTACK | Stat.BLOCK:
            return 1.0
        case Stat.INITIATIVE:
            return 0.8
        case Stat.SOURCE_LIMIT:
            return 0.7
        case Stat.SIGHT | Stat.ACTIONS:  # more of either brings enemies as well as gifts
            return 0.0
        case Stat.PRICE:
            return -1.5
        case Stat.ENEMY_ARMOR:
            return -2.5
        case Stat.ENEMY_ATTACK:
            return -3.0
    assert_never(stat)
