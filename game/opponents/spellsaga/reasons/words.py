"""A hint's claims in English: what the action does, and what the alternative would."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from game.core.words import capitalised, listed, tallied
from game.opponents.spellsaga.reasons import claims as c
from game.opponents.spellsaga.reasons.quoting import Quoter
from game.spellsaga.cards.faces import Enemy, Folk, Hero, Place, Use, faces
from game.spellsaga.rules.actions import Verb
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.advice import advice
from game.spellsaga.text.phrases import counted


class Sides(NamedTuple):
    """Two clauses, of which either may be empty."""

    pro: str
    con: str = ""  # follows "if you do otherwise,"


def in_full(view: View, hint: c.Hint) -> str:
    """The action and its reason, in a sentence or two."""
    order, (point, rest) = capitalised(advice(view, hint.action)), _parts(view, hint)
    return f"{order}{' — ' if point else ''}{point}. {rest}".strip()


def why(view: View, hint: c.Hint) -> str:
    """The reason alone."""
    point, rest = _parts(view, hint)
    return f"{capitalised(point)}. {rest}".strip() if point else rest


def _parts(view: View, hint: c.Hint) -> tuple[str, str]:
    sides = [_Speaker(view, hint).sides(claim) for claim in hint.claims]
    point = "; ".join(each.pro for each in sides if each.pro)
    con = next((each.con for each in sides if each.con), "")
    other = advice(view, hint.other) if hint.other else ""
    if hint.destination:
        other = "go together"
        onward = f"the others then visit {view.face(hint.destination).name}"
        point = f"{onward}, and {point}" if point else onward
    if hint.claims == (c.Draws(is_full=True),):
        return point, ""
    if hint.equal:
        equal = other if hint.destination else advice(view, hint.equal)
        return point, f"It is about as good to {equal}."
    if hint.is_slight:
        return point, "It makes little difference, though."
    if con:
        return point, f"If you {other} instead, {con}." if other else f"Without it, {con}."
    if not hint.claims:
        rival = other or "do without"
        return point, f"No one thing decides it, but it tends to work out better than to {rival}."
    return point, ""


def _away(steps: int) -> str:
    return f"{counted(steps, 'step')} away"


class _Speaker(Quoter):
    def __init__(self, view: View, hint: c.Hint) -> None:
        super().__init__(view)
        self._hint = hint

    def sides(self, claim: c.Claim) -> Sides:
        match claim:
            case c.Forced():
                return Sides("nothing else is open to you")
            case c.Wins(is_direct=True):
                return Sides("it ends the tale, and you win")
            case c.Wins():
                how = "you should then" if claim.is_likely else "it gives you a better chance to"
                return Sides(f"{how} win the game this turn")
            case c.Loses():
                return Sides(
                    "even so, the turn looks set to end with no armor, and the game with it"
                )
            case c.Survives():
                end = "end the turn with no armor, and lose"
                return Sides("", f"you {end}" if claim.is_sure else f"you may {end}")
            case c.Advances():
                return Sides(self._advances(claim))
            case c.Nears():
                return self._nears(claim)
            case c.Serves():
                return Sides(f"that {self._serves(claim.need)} the deed ({self.task(claim.way)})")
            case c.Tells():
                return Sides(self._tells(claim))
            case c.Fights():
                return self._fights(claim)
            case c.Gives():
                gift = self.grant(claim.card, claim.effects)
                return Sides(f"{self._host(claim.card, claim.steps)} {gift}")
            case c.Offers():
                gift = self.text(claim.card, claim.use)
                return Sides(f"{self._host(claim.card, claim.steps)} {gift}")
            case c.Toll():
                return Sides("", f"the visit costs you: “{self.clause(claim.card, claim.effects)}”")
            case c.Evades():
                hunter = self.name(claim.hunter)
                if claim.is_met:
                    return Sides(
                        f"it keeps you clear of {hunter}", f"you battle {hunter} this turn"
                    )
                pro = f"it keeps you {counted(claim.steps, 'step')} from where {hunter} is now"
                return Sides(pro, f"{hunter} is only {_away(claim.other_steps)}")
            case c.Surfaces():
                where = f"{counted(claim.depth, 'step')} deep" if claim.depth else "on the circle"
                con = f"you are {counted(claim.other_depth, 'step')} deep"
                return Sides(f"depth takes its toll, and this leaves you {where}", con)
            case c.Stands():
                return Sides(f"{self.name(claim.card)} {self.text(claim.card, claim.text)}")
            case c.Brings():
                return Sides(self._brings(claim))
            case c.Yields():
                armor = len(self.view.state.armor), self.view.armor_limit
                need = ", and your armor is down to {} of {}".format(*armor) * bool(
                    claim.gain.armor
                )
                return Sides(f"you gain {listed(self._stock(claim.gain))}{need}")
            case c.Does():
                return Sides(f"it {self.grant(claim.card, claim.effects)}")
            case c.Saves():
                return self._saves(claim)
            case c.Funds():
                return Sides(self._funds(claim))
            case c.Draws():
                if claim.is_full:
                    return Sides("your Source is full, so nothing more can go there")
                if claim.refills:
                    return Sides(
                        "you should end the turn with as much Source anyway, so take the card"
                    )
                if self._hint.equal:
                    return Sides("a card in hand and a Source are worth much the same here")
                return Sides("a card in hand is more use to you now than more Source")
            case c.Parts():
                return self._parts(claim)
            case c.Enables():
                return Sides(f"it sets you up to {advice(self.view, claim.step)}")
            case c.Spreads():
                return Sides(
                    "each hero has their own item use in a battle, so this arms you better"
                )
            case c.Passes():
                return Sides("nothing that you could do first gains you much")
        assert_never(claim)

    def _advances(self, claim: c.Advances) -> str:
        verb = "finish" if claim.is_done else "advance"
        if claim.is_direct and claim.is_sure:
            start = "that finishes" if claim.is_done else "that counts toward"
        else:
            start = f"this turn you {'can' if claim.is_sure else 'should'} then {verb}"
        reward = ", which brings the next story card" * claim.is_done
        return f"{start} the deed ({self.task(claim.way)}){reward}"

    def _nears(self, claim: c.Nears) -> Sides:
        goal, task = self.name(claim.goal), self.task(claim.way)
        if claim.beyond:
            goal += f", the last open room on the way to {self.name(claim.beyond)}"
        who = self.name(claim.hero) if claim.hero else "you"
        where = f"{counted(claim.steps, 'step')} from" if claim.steps else "at"
        if not claim.steps and claim.goal not in self.view.roads:
            where = "at the same place as"
        con = f"{'the nearest hero is' if claim.hero else 'you are'} {_away(claim.other_steps)}"
        return Sides(f"it leaves {who} {where} {goal}, for the deed ({task})", con)

    def _serves(self, need: c.Need | None) -> str:
        meter = self.view.deck.hero.gauge
        return {
            c.Need.SOURCE: "leaves you more Source for",
            c.Need.ARMOR: "leaves you more armor for",
            c.Need.GAUGE: f"leaves you more {meter.name if meter else 'gauge'} for",
            c.Need.CARDS: "leaves you more of the cards for",
            c.Need.CAMPS: "gives you more camps for",
            c.Need.PARTY: "has more heroes together for",
            c.Need.DEPTH: "takes you deeper for",
            c.Need.ROOMS: "leads on toward",
            c.Need.ATTACK: "leaves you a stronger attack for",
            None: "helps toward",
        }[need]

    def _tells(self, claim: c.Tells) -> str:
        parts = ["it moves the story on"]
        parts += [f"gives you {claim.healed} armor"] if claim.healed else []
        if claim.sight:
            parts.append(f"raises your sight to {claim.sight}, the highest cost that you can play")
        return listed(parts)

    def _fights(self, claim: c.Fights) -> Sides:
        clash, other = claim.clash, claim.other
        start = "if the cut is won, " if claim.is_gamble else ""
        start += f"with {self._names(claim.helpers)} too, " if claim.helpers else ""
        you = "you" if clash.is_sure or claim.is_gamble else "you will likely"
        early = " before it can strike" if len(clash.felled) == 1 else " before they can strike"
        fells = f"fell {self._names(clash.felled)}{early * clash.is_first}"
        harm = _taken(clash)
        feats = [f"foil {listed(clash.foiled)}"] if clash.foiled else []
        feats += [fells] if clash.felled else []
        pro = f"{start}{you} {', '.join(feats)}{', and ' * bool(feats)}{harm}"
        if other is None:
            is_stuck = self._hint.action.verb is Verb.FIGHT and not self._hint.equal
            is_stuck &= not any(isinstance(each, c.Funds | c.Serves) for each in self._hint.claims)
            return Sides(pro + "; nothing more is worth using first" * is_stuck)
        parts = []
        if landed := [name for name in clash.foiled if name not in other.foiled]:
            parts.append(f"let {listed(landed)} land")
        if spared := [card for card in clash.felled if card in other.standing]:
            parts.append(f"leave {self._names(spared)} standing")
        if other.harm > clash.harm:
            parts.append(_taken(other))
        elif any(self._enemy(card).prize for card in spared):
            parts.append("miss the prize")
        elif any(self._enemy(card).penalty for card in spared):
            parts.append("pay the penalty")
        elif any(card not in self.view.state.at for card in spared):
            parts.append("win no trophy for it")
        return Sides(pro, f"you {'' if other.is_sure else 'may '}{listed(parts)}")

    def _brings(self, claim: c.Brings) -> str:
        face = faces(self.view.deck[claim.card])[claim.face]
        text = self.text(claim.card, claim.text, claim.face) if claim.text else ""
        if isinstance(face, Enemy):
            return f"you keep {face.name}, a trophy that other cards take as payment"
        if isinstance(face, Hero):
            ally = "an ally draws you one more card each turn"
            text = f"{text}, and {ally}" if text else ""
            return f"{face.name} {text}" if text else f"you get {face.name}, and {ally}"
        is_met = isinstance(face, Place | Folk) and isinstance(claim.text, Use)
        if claim.to_hand or claim.face:
            start = (
                f"you {'have' if claim.to_hand else 'get'} {face.name}{' to play' * claim.to_hand}"
            )
            return f"{start}, and {'a visit' if is_met else 'it'} {text}" if text else start
        if not text:
            return f"you have {face.name} in play"
        return f"a visit to {face.name} {text}" if is_met else f"{face.name} {text}"

    def _saves(self, claim: c.Saves) -> Sides:
        less = [
            each.replace(" ", " less ", 1) for each in self._stock(claim.stock._replace(cards=0))
        ]
        less += [f"{counted(claim.stock.cards, 'card')} fewer"] * bool(claim.stock.cards)
        parts = [f"with {listed(less)}"] * bool(less)
        parts += [f"without {self._names(claim.cards)}"] * bool(claim.cards)
        is_done = self._hint.action.verb in (Verb.END, Verb.PROCEED)
        return Sides(
            "nothing left to do is worth its price" * is_done,
            f"you {'' if claim.is_steady else 'will likely '}end the turn {listed(parts)}",
        )

    def _funds(self, claim: c.Funds) -> str:
        if claim.way is not None:
            return f"you need {claim.price} Source for the deed ({self.task(claim.way)})"
        if claim.card:
            return f"you need {claim.price} Source to buy {self.name(claim.card)}"
        return "Source pays for cards, and you strike first when it matches the enemy’s cost"

    def _parts(self, claim: c.Parts) -> Sides:
        pro, kept = f"of these, you will miss it least{self._spare(claim.card)}", claim.kept
        if not (kept and kept.text):
            return Sides(pro)
        return Sides(pro, f"you lose a card that {self.text(kept.card, kept.text, kept.face)}")

    def _spare(self, card: str) -> str:
        view, printed = self.view, self.view.deck[card]
        if card not in view.state.hand:
            return ""
        if isinstance(printed, Enemy):
            return ", as a trophy is only for paying with"
        return "" if view.acknowledges(card) else ", as it costs more than your sight allows"

    def _host(self, card: str, steps: int) -> str:
        if steps:
            return f"it leads on to {self.name(card)}, {_away(steps)}, which"
        return "the visit" if card in self.view.roads else f"{self.name(card)} there"

    def _stock(self, stock: c.Stock) -> list[str]:
        meter = self.view.deck.hero.gauge
        nouns = "armor", "Source", meter.name if meter else ""
        parts = [f"{count} {noun}" for count, noun in zip(stock, nouns, strict=False) if count]
        return parts + [counted(stock.cards, "card")] * bool(stock.cards)

    def _names(self, cards: Sequence[str]) -> str:
        return tallied([self.name(card) for card in cards])

    def _enemy(self, card: str) -> Enemy:
        return self.view.enemy(card)


def _taken(clash: c.Clash) -> str:
    return f"take {clash.harm or 'no'} damage{', which is all your armor' * clash.is_lethal}"
