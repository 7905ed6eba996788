"""Gifts that recharge other gifts, and those that recharge by a rule of their own."""

from msgspec.structs import replace

from bot.dice.die import best
from bot.game.cast import from_the_sheet
from bot.game.markup import bold, listed
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.action_powers import Replenish, Restore
from bot.myriad.catalogue.gear import Tier
from bot.myriad.fight.repairing import use_up
from bot.myriad.fight.turns import done
from bot.myriad.gifts.charges import names_at, set_exhausted
from bot.myriad.gifts.deeds import perform, roll_for, sequel_of, take_time, told
from bot.myriad.gifts.invoking import chosen, invoked
from bot.myriad.gifts.teleporting import go_back
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import lose
from bot.myriad.sheet.naming import take_item
from bot.myriad.sheet.sheet import Sheet


def _spent_kin(sheet: Sheet, key: str, family: str) -> list[int]:
    return [
        at
        for at, owned in enumerate(sheet.gifts)
        if owned.exhausted and owned.id != key
        if family in (owned.id.partition("-")[0], *owned.gift.labels)
    ]


def _charge(scene: Scene, sheet: Sheet, places: list[int]) -> None:
    scene.put(set_exhausted(scene.fresh(sheet), places, to=False))
    if places and not sheet.hosted:
        scene.say(f"Recharged: {listed(names_at(sheet, places))}.")


@invoked(Restore)
def _restore(scene: Scene, sheet: Sheet, at: int, power: Restore) -> Reply:
    """Only the gifts that are named are recharged, if any are. One with a stake must be named."""
    owned, words = sheet.gifts[at], scene.call.words
    spent, named = _spent_kin(sheet, owned.id, power.family), []
    names = Names((sheet.gifts[each].name, sheet.gifts[each].id) for each in spent)
    with from_the_sheet(sheet):
        if not spent and (power.per_success or not power.roll):
            raise Refusal(f"{bold(owned.name)} has nothing to recharge.")
        while key := words.exactly(names):
            named.append(key)
            words.keyword("and")
    attempt = roll_for(scene, sheet, at, power) if power.roll else None
    sheet = perform(scene, sheet, at, power)
    if not power.per_success:
        _charge(scene, sheet, _wanted(sheet, spent, tuple(named)))
    if attempt is None:
        return done(scene, sheet, f"uses {owned.name}")
    return told(scene, sheet, replace(attempt, noted=tuple(named)))


def _wanted(sheet: Sheet, spent: list[int], named: tuple[str, ...]) -> list[int]:
    if named:
        return [at for key in dict.fromkeys(named) for at in spent if sheet.gifts[at].id == key]
    return [at for at in spent if not sheet.gifts[at].stake]


@sequel_of(Restore)
def _restored(scene: Scene, attempt: Attempt, before: Attempt | None, power: Restore) -> Attempt:
    sheet, won = scene.sheet(attempt.mine.character), attempt.result.won
    if not power.per_success:
        scene.say(f"{sheet.name} moves up to {best(attempt.mine.faces)} m.")
        return attempt
    wanted = _wanted(sheet, _spent_kin(sheet, attempt.gift, power.family), attempt.noted)
    _charge(scene, sheet, wanted[: max(0, won - attempt.spent)])
    return replace(attempt, spent=max(won, attempt.spent))


def replenish(scene: Scene, sheet: Sheet, at: int) -> Reply | None:
    """Recharge a gift by its own rule, if it has one."""
    owned = sheet.gifts[at]
    ways = [(at, power) for power in owned.gift.powers if isinstance(power, Replenish)]
    if not ways:
        return None
    _, power = chosen(scene, sheet, ways)
    for _ in range(power.dismantles):
        sheet = _dismantle(scene, sheet)
    if power.spends:
        sheet = use_up(scene, power.spends, sheet)
    sheet = take_time(scene, sheet, power)
    if power.roll:
        return told(scene, sheet, roll_for(scene, sheet, at, power, f"restocks {owned.name}"))
    scene.put(set_exhausted(sheet, [at], to=False))
    if power.returns:
        go_back(scene, sheet)
    return done(scene, sheet, f"recharges {'a gift' if sheet.hosted else bold(owned.name)}")


def _dismantle(scene: Scene, sheet: Sheet) -> Sheet:
    scene.call.words.keyword("and")
    item = take_item(scene.call.words, sheet)
    if item.gear.tier in (None, Tier.CHEAP):
        scene.forbid(sheet, f"'s {item.name} is not Affordable or better.", secret=True)
    scene.say(f"{sheet.name} dismantles {item.name}.")
    return scene.put(lose(sheet, replace(item, count=1)))


@sequel_of(Replenish)
def _restocked(scene: Scene, attempt: Attempt, before: Attempt | None, _: Replenish) -> None:
    sheet = scene.sheet(attempt.mine.character)
    spent = [at for at, g in enumerate(sheet.gifts) if g.id == attempt.gift and g.exhausted]
    _charge(scene, sheet, spent[:1] if attempt.result.won else [])
