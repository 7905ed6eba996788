"""A weapon that is rigged to go off once, and those who trip it or disarm it."""

import msgspec
from msgspec.structs import replace

from bot.dice.die import Die, Pool, best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.records import Shelf
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.flow import begin
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_clash
from bot.myriad.attack.state import EXCHANGES, Clash, Exchange, Side, Window
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.catalogue.powers import Cause
from bot.myriad.catalogue.special_powers import Rig
from bot.myriad.fight.turns import in_the_fight, stunt
from bot.myriad.gifts.deeds import perform
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import gather, insider_dice, named_dice
from bot.myriad.rolls.result import above
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import receive, with_item
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.naming import take_item
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import DISTRACTED, Action, Purpose, Range

commands: Commands[Call] = Commands("Attacks")
MOST_TRAPS = 20
_DEFT = 2
"""The successes that leave a trap unsprung, or save its weapon."""


class Trap(msgspec.Struct, frozen=True):
    id: int
    setter: int
    gift: str
    item: Item
    dice: Pool
    exchange: int = 0
    """The one in which it was last tripped."""

    @property
    def power(self) -> Rig:
        return next(power for power in GIFTS[self.gift].powers if isinstance(power, Rig))


TRAPS = Shelf("myriad.trap", Trap)


@invoked(Rig)
def _rig(scene: Scene, sheet: Sheet, at: int, power: Rig) -> Reply:
    scene.call.words.keyword("with")
    item, table = take_item(scene.call.words, sheet), scene.table
    if not isinstance(item.gear, Weapon) or item.gear.launcher or item.mount:
        raise Refusal("A trap needs a weapon that works by itself.")
    if item.fault:
        scene.forbid(sheet, f"'s {item.name} is {item.fault}.", secret=True)
    if len(table.all(TRAPS)) >= MOST_TRAPS:
        raise Refusal(f"At most {MOST_TRAPS} traps can be set at once.")
    dice = gather(sheet, Situation(Purpose.GIFT, power.roll))
    scene.put(with_item(perform(scene, sheet, at, power), replace(item, count=item.count - 1)))
    rigged = replace(item, count=1, where=Where.CARRIED)
    trap = Trap(table.new_id(), sheet.id, sheet.gifts[at].id, rigged, dice)
    table.put(TRAPS, trap.id, trap)
    scene.lead(f"{bold(sheet.name)} rigs {bold(item.base.name)} as a trap.")
    scene.say(f"Whoever comes upon it must {code('trip')} it, or can {code('disarm trap')}.")
    return scene.about(sheet)


def _named(call: Call) -> Trap:
    """By its weapon, or else the latest."""
    traps = [each for each in call.table.all(TRAPS) if not call.table.has(EXCHANGES, each.exchange)]
    if not traps:
        raise Refusal("No trap is set here.")
    return call.words.maybe(Names({t.item.base.name: t for t in traps}.items())) or traps[-1]


def _know_how(sheet: Sheet, trap: Trap) -> list[Die]:
    owned = {each.id for each in sheet.gifts}
    dice = [Die(12, GIFTS[key].name) for key in trap.power.wary if key in owned]
    return dice + insider_dice(sheet, [GIFTS[trap.gift]])


@commands.add("trip", "[WEAPON]", "trip", aliases=["trip trap"])
def trip(call: Call) -> Reply:
    """Come upon a trap, and try to evade it. Two successes leave it unsprung."""
    scene, sheet, trap = Scene(call), CAST.actor(call), _named(call)
    in_the_fight(call.table, sheet)
    if sheet.id == trap.setter and not sheet.has(DISTRACTED):
        scene.forbid(sheet, "knows where their own trap is, and steps round it.")
    weapon = trap.item.gear
    assert isinstance(weapon, Weapon)
    effect, faces = replace(weapon.effect, sweep=None), scene.cup.roll(trap.dice)
    shot = Side(0, "The trap", effect=effect, faces=faces, paid=True, fixed=True, indirect=True)
    # It is no ordinary trap: the gifts that count against it are its own to name.
    wary = (*named_dice(sheet, ["observation"]), *_know_how(sheet, trap))
    first = Clash(
        replace(shot, penalty=wary),
        Side(sheet.id, sheet.name),
        Window.DEFEND,
        Range.CLOSE,
        from_centre=effect.blast and Range.CLOSE,
        dodge_only=True,
    )
    around = [
        replace(
            first,
            attacker=shot,
            defender=Side(other, scene.sheet(other).name),
            from_centre=band,
            cause=Cause.TRAP,
        )
        for other, band in (within(call.table, sheet.id, effect.blast) if effect.blast else ())
    ]
    title = f"{bold(sheet.name)} comes upon a trap"
    exchange = Exchange(call.table.new_id(), title, (first, *around))
    call.table.put(TRAPS, trap.id, replace(trap, exchange=exchange.id))
    return begin(scene, exchange)


@after_clash
def _spring(run: Run, clash: Clash) -> None:
    for trap in [each for each in run.table.all(TRAPS) if each.exchange == run.exchange.id]:
        if above(clash.defender.faces, best(clash.attacker.faces)) >= _DEFT:
            run.exchange.clashes = ()
            run.conclude("The trap is not set off.")
        else:
            run.table.put(TRAPS, trap.id, None)
            run.conclude(f"The trap's {trap.item.base.name} goes off, and is spent.")


@commands.add("disarm trap", "[WEAPON] [OPTIONS]", "disarm trap")
def disarm_trap(call: Call) -> Reply:
    """A stunt on a trap that you have got Close to. One success breaks it, two save its weapon."""
    scene, sheet, trap = Scene(call), CAST.actor(call), _named(call)
    wish = read_modifiers(scene, sheet)
    wish.gifts = [key for key in wish.gifts if key not in trap.power.wary]
    wish.dice += _know_how(sheet, trap)
    wish.penalty += tuple(Die(sides, "trap") for sides in trap.power.tricky)
    situation = Situation(Purpose.DISARM, ("mind", "craft"))
    attempt = try_for(scene, wish, Purpose.DISARM, "works on a trap", target=1, situation=situation)
    stunt(scene, sheet, Action.STUNT)
    tell(scene, replace(attempt, things=(trap.item,), noted=(str(trap.id),)))
    return scene.reply()


@consequence_of(Purpose.DISARM)
def _disarmed(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt | None:
    sheet, item, won = scene.sheet(attempt.mine.character), attempt.things[0], attempt.result.won
    key, ours = int(attempt.noted[0]), bool(before and before.result.won)
    if attempt.spent or not (won and (ours or scene.table.has(TRAPS, key))):
        return None
    scene.table.put(TRAPS, key, None)
    if won < _DEFT:
        scene.say("The trap is broken, and its weapon with it.")
        return None
    scene.put(receive(sheet, item))
    scene.say(f"The trap is disarmed, and {sheet.name} has its {bold(item.base.name)}.")
    return replace(attempt, spent=won)
