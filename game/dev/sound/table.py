"""Cards, coins, paper and feet."""

from game.dev.sound.parts import metal, paper, puff, scatter, thump, wood
from game.dev.sound.waves import Dice, Wave, after, flutter, mix, room


def tick(dice: Dice) -> Wave:
    return room(dice, wood(dice, 880, 0.06), 0.15, 0.2)


def slide(dice: Dice) -> Wave:
    card = mix(paper(dice, 0.2, 0.3, 1300, 2400, 3200), 0.4 * paper(dice, 0.16, 0.3, 400, 700))
    return room(dice, card, 0.12, 0.15)


def land(dice: Dice) -> Wave:
    slap = mix(puff(dice, 0.07, 500, 3600), 0.7 * thump(150, 0.11), puff(dice, 0.1, 160, 600))
    return room(dice, mix(slap, after(0.02, 0.14 * paper(dice, 0.1, 0.2, 2400, 1500))), 0.18, 0.25)


def flip(dice: Dice) -> Wave:
    snap = mix(puff(dice, 0.045, 1000, 4800), 0.4 * thump(210, 0.06))
    return room(dice, mix(0.35 * paper(dice, 0.1, 0.8, 1200, 3200), after(0.085, snap)), 0.15, 0.2)


def shuffle(dice: Dice) -> Wave:
    riffle = [
        after(0.36 * (n / 22) ** 0.8, dice.uniform(0.4, 0.9) * puff(dice, 0.025, 900, 4600))
        for n in range(22)
    ]
    squaring = after(0.34, 0.3 * paper(dice, 0.16, 0.4, 2600, 1200))
    return room(dice, mix(*riffle, squaring, after(0.48, 0.5 * wood(dice, 260, 0.07))), 0.15, 0.2)


def undo(dice: Dice) -> Wave:
    back = mix(paper(dice, 0.17, 0.75, 3000, 1600, 700), after(0.15, 0.8 * wood(dice, 420, 0.06)))
    return room(dice, back, 0.12, 0.15)


def knock(dice: Dice) -> Wave:
    return room(dice, mix(wood(dice, 250), after(0.13, 0.8 * wood(dice, 235))), 0.2, 0.25)


def refusal(dice: Dice) -> Wave:
    first, second = mix(thump(196, 0.13), 0.3 * wood(dice, 392)), thump(156, 0.2)
    return room(dice, mix(first, after(0.11, mix(second, 0.3 * wood(dice, 311)))), 0.15, 0.15)


def coin(dice: Dice) -> Wave:
    return mix(metal(dice, 2350, 0.2), after(0.045, 0.4 * metal(dice, 2780, 0.16)))


def pay(dice: Dice) -> Wave:
    coins = scatter(dice, 8, 0.36, lambda: metal(dice, dice.uniform(1900, 3100), 0.2))
    return room(dice, mix(coins, 0.35 * puff(dice, 0.1, 200, 900)), 0.2, 0.2)


def page(dice: Dice) -> Wave:
    leaf = paper(dice, 0.42, 0.55, 1500, 3400, 2200, 900) * flutter(dice, 0.42, 35, 0.7)
    return room(dice, mix(leaf, after(0.35, 1.3 * puff(dice, 0.14, 180, 1300))), 0.18, 0.2)


def steps(dice: Dice) -> Wave:
    def step(pitch: float) -> Wave:
        grit = puff(dice, 0.15, 700, 3400) * flutter(dice, 0.15, 400, 1.1)
        heel = mix(0.7 * thump(pitch, 0.09), puff(dice, 0.08, 130, 600))
        return mix(heel, after(0.025, 0.26 * grit))

    feet = step(115), after(0.2, 0.8 * step(130)), after(0.41, 0.9 * step(110))
    return room(dice, mix(*feet), 0.12, 0.12)


def gallop(dice: Dice) -> Wave:
    hooves = [
        after(
            at, (0.4 + 1.4 * at) * mix(wood(dice, dice.uniform(330, 480), 0.05), thump(120, 0.07))
        )
        for at in (0, 0.06, 0.125, 0.26, 0.32, 0.385)
    ]
    return room(dice, mix(*hooves), 0.15, 0.2)


def armor(dice: Dice) -> Wave:
    links = scatter(dice, 6, 0.12, lambda: metal(dice, dice.uniform(1300, 2300), 0.07))
    buckle = mix(metal(dice, 720, 0.25), 0.5 * thump(170, 0.08))
    return room(dice, mix(0.5 * links, after(0.09, buckle)), 0.2, 0.2)
