"""Gifts that change their holder's own state: rage, nerve, a lure, a rift."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.cast import from_the_sheet
from bot.game.markup import bold, typed
from bot.game.people import ENEMY_CHOICES
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.action_powers import Assist, Lure, Rift, Shift, Trial
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.fight.state import distance, the_fight, update
from bot.myriad.fight.turns import done, in_the_fight
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.deeds import perform, roll_for, told
from bot.myriad.gifts.invoking import invoked
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Role


def _shift(scene: Scene, sheet: Sheet, at: int, power: Shift) -> str:
    before = scene.fresh(sheet)
    after = inflict(scene, cure(scene, before, power.cures), *power.gains)
    return f"uses {sheet.gifts[at].name}: {bold(changes(before, after) or 'no change')}"


@invoked(Shift)
def _invoke_shift(scene: Scene, sheet: Sheet, at: int, power: Shift) -> Reply:
    if not sheet.has(power.cures) and sheet.statuses.issuperset(power.gains):
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(sheet.gifts[at].name)} would change nothing for {sheet.name}.")
    return done(scene, sheet, _shift(scene, perform(scene, sheet, at, power), at, power))


def take_remedies(scene: Scene, characters: Iterable[int]) -> None:
    """As a phase opens. A player is offered a remedy, unless a standing order takes it."""
    for sheet in map(scene.sheet, characters):
        for at, power in [] if sheet.helpless else sheet.powers(Shift):
            if not scene.fresh(sheet).has(power.remedies):
                continue
            owned = sheet.gifts[at]
            unasked = sheet.hosted and ENEMY_CHOICES.of(scene.table) == "auto"
            if owned.order is Order.ALWAYS or (unasked and owned.order is None):
                scene.put(pay(scene.fresh(sheet), at, power))
                scene.say(f"{sheet.name} {_shift(scene, sheet, at, power)}")
            elif not sheet.hosted:
                scene.offer(sheet, f"{sheet.name}: {owned.name}", f"invoke {typed(owned.name)}")


@after_blow
def _shift_after_soaking(run: Run, blow: Blow, before: Sheet) -> None:
    """It comes after the results, so a rage outlasts the panic that it cancels."""
    claimed = {rolled.die.source for rolled in blow.soak if rolled.die.role == Role.CLAIMED}
    sheet = run.scene.fresh(before)
    for at, owned in enumerate(sheet.gifts if claimed and not sheet.helpless else ()):
        for power in owned.gift.powers if owned.name in claimed else ():
            if isinstance(power, Shift):
                run.conclude(f"{sheet.name} {_shift(run.scene, sheet, at, power)}")


@invoked(Trial)
def _try(scene: Scene, sheet: Sheet, at: int, power: Trial) -> Reply:
    attempt = roll_for(scene, sheet, at, power, power.deed)
    return told(scene, perform(scene, sheet, at, power), attempt)


@invoked(Assist)
def _assist(scene: Scene, sheet: Sheet, at: int, power: Assist) -> Reply:
    sheet, name = perform(scene, sheet, at, power), sheet.gifts[at].name
    others = [die for die in sheet.assists if die.source != name]
    dice = [Die(sides, name, Role.ASSIST) for sides in power.dice]
    scene.put(replace(sheet, assists=(*others, *dice)))
    return done(scene, sheet, f"uses {name}, which assists their next roll")


@invoked(Lure)
def _lure(scene: Scene, sheet: Sheet, at: int, power: Lure) -> Reply:
    in_the_fight(scene.table, sheet)
    perform(scene, sheet, at, power)
    update(scene.table, sheet.id, lure=power.within)
    effect = f"foes within {power.within.label} have a d12 against attacking anyone else"
    return done(scene, sheet, f"uses {sheet.gifts[at].name}: {effect}")


@invoked(Rift)
def _rift(scene: Scene, sheet: Sheet, at: int, power: Rift) -> Reply:
    scene.call.words.keyword("on", "for")
    target = CAST.take(scene.call) if scene.call.words else sheet
    for each in (sheet, target):
        in_the_fight(scene.table, each)
    if distance(scene.table, sheet.id, target.id) > power.within:
        scene.forbid(sheet, f"must be within {power.within.label} of {target.name}.")
    perform(scene, sheet, at, power)
    update(scene.table, target.id, rift=the_fight(scene.table).phase)
    return done(scene, sheet, f"gives {target.name} d12 cover and d12 concealment for this phase")
