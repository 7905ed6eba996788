"""`forecast`, and the plain way in which everyone fights during one."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.forecast import MOST_ROUNDS, Ending, Policy, Sandbox, commission, take_fights
from bot.game.markup import quoted
from bot.game.records import Draft
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.state import EXCHANGES
from bot.tristat.condition import Status
from bot.tristat.fight.state import COMBATANTS, able, stance, the_fight, yet_to_act
from bot.tristat.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Fight")


@commands.add("forecast", "[FIGHTS]", "forecast", "forecast 100", host=True, look=True)
def forecast(call: Call) -> Reply:
    """Play the present fight many times, and report in private.

    It gives each side's chance to win, the likely rounds and each hero's risk, and changes nothing.
    """
    the_fight(call.table)
    return commission(call, CAST.game, "", (), take_fights(call))


def _standing(table: Draft) -> list[tuple[str, Sheet]]:
    everyone = ((each, CAST.get(table, each.id)) for each in table.all(COMBATANTS))
    return [(each.side, sheet) for each, sheet in everyone if able(sheet, each)]


def _sides(table: Draft) -> list[str]:
    return list(dict.fromkeys(side for side, _ in _standing(table)))


def _prepare(box: Sandbox) -> list[str]:
    if len(sides := _sides(box.table)) < 2:
        raise Refusal("A forecast needs two sides that are able to fight.")
    return sides


def _play(box: Sandbox) -> Ending:
    first = max(1, the_fight(box.table).round)
    _settle(box)
    while len(_sides(box.table)) > 1 and the_fight(box.table).round - first < MOST_ROUNDS:
        fight = the_fight(box.table)
        up = next(yet_to_act(box.table, fight.count), None) if fight.round else None
        if not (up and _take_action(box, up[0])):
            box.insist("next")
        _settle(box)
    sides = _sides(box.table)
    sheets = [CAST.get(box.table, each.id) for each in box.table.all(COMBATANTS)]
    return Ending(
        sides[0] if len(sides) == 1 else "",
        min(MOST_ROUNDS, the_fight(box.table).round - first + 1),
        {sheet.name: _fates(sheet) for sheet in sheets if not sheet.hosted},
    )


def _fates(sheet: Sheet) -> list[bool]:
    dead = sheet.condition.has(Status.DEAD)
    return [sheet.condition.helpless, dead or sheet.condition.has(Status.DYING), dead]


def _take_action(box: Sandbox, sheet: Sheet) -> bool:
    standing, own = _standing(box.table), stance(box.table, sheet.id).side
    foes = [each for side, each in standing if side != own]
    place = [each.id for _, each in standing].index(sheet.id)
    attack = f"attack {quoted(foes[place % len(foes)].name)}"
    lines = ["stand"] * sheet.condition.has(Status.PRONE)
    lines += [attack, "reload", "prepare", f"{attack} with unarmed", "done"]
    return any(box.attempt(line, sheet.id) for line in lines)


def _settle(box: Sandbox) -> None:
    while box.table.all(EXCHANGES):
        box.insist("defend", box.table.all(EXCHANGES)[0].blows[0].target)


POLICY = Policy(
    "Everyone stands and reloads as needed, attacks a foe with their usual weapon, and defends in "
    "the likelier way. Nobody aims, uses other powers, heals or flees. "
    "A side loses when none of it can act.",
    ("Out of the fight", "Dying", "Dead"),
    _prepare,
    _play,
)
