"""What may follow any command that rolls: bonus and penalty dice, Favor, a limit, gifts."""

from bot.dice.die import Die
from bot.game.cast import from_the_sheet
from bot.game.markup import bold, code
from bot.game.reply import Refusal
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.powers import Dice, Use
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation, holds
from bot.myriad.rolls.pool import dice_of
from bot.myriad.rolls.wish import MODIFIERS, Hand, Wish, own_words
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet


def read_modifiers(scene: Scene, sheet: Sheet) -> Wish:
    """The rest of the command."""
    wish = Wish(sheet)
    while scene.call.words:
        read_modifier(scene, wish)
    return wish


def read_modifier(scene: Scene, wish: Wish) -> None:
    assert wish.sheet
    with from_the_sheet(wish.sheet):
        wish.read(scene.call.words, MODIFIERS, own_words(wish.sheet, weapons=False))


def declared_dice(scene: Scene, hand: Hand, situation: Situation) -> list[Die]:
    """The dice of the gifts that a command names, which are paid for now."""
    dice: list[Die] = []
    for key in dict.fromkeys(hand.gifts):
        assert hand.sheet
        sheet = scene.fresh(hand.sheet)
        fitting = [
            (at, power)
            for at, power in sheet.powers(Dice)
            if sheet.gifts[at].id == key and holds(power, sheet, situation)
        ]
        if not fitting:
            with from_the_sheet(sheet):
                raise _useless(sheet, key)
        if any(power.use is Use.ALWAYS for _, power in fitting):
            continue
        for at, power in fitting[:1] if fitting[0][1].exhausts else fitting:
            dice += dice_of(sheet, at, power)
            scene.put(pay(sheet, at, power))
    return dice


def _useless(sheet: Sheet, key: str) -> Refusal:
    name = bold(GIFTS[key].name)
    if all(owned.exhausted for owned in sheet.gifts if owned.id == key):
        return Refusal(f"{name} is exhausted.")
    return Refusal(f"I have no dice to add for {name} here. Any can be typed, like {code('+d12')}.")
