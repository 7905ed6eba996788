"""Who may act now, and what an action costs."""

from bot.game.call import Call
from bot.game.markup import code
from bot.game.records import Draft
from bot.game.reply import Choice
from bot.tristat.fight.state import COMBATANTS, FIGHT, able, stance, the_fight, update, yet_to_act
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet


def hosts_up(call: Call) -> list[Sheet]:
    """The Host's characters on this count, if a Host speaks and has named nobody with `as`."""
    fight = call.table.get(FIGHT)
    if not (fight and call.is_host and call.acting is None):
        return []
    return [sheet for sheet, _ in yet_to_act(call.table, fight.count) if sheet.hosted]


def has_action(table: Draft, sheet: Sheet) -> bool:
    """One that is held, or whose count has come."""
    own, fight = stance(table, sheet.id), the_fight(table)
    return bool(own.held or (own.counts and own.counts[0] >= fight.count))


def require_able(scene: Scene, sheet: Sheet) -> None:
    if not able(sheet, stance(scene.table, sheet.id)):
        scene.forbid(sheet, f"is {sheet.condition.labels[0]}, and cannot act.")


def spend_action(scene: Scene, sheet: Sheet, *, mental: bool = False) -> None:
    """Use a held action, or one whose count has come. Outside a fight, acting is free."""
    table, fight = scene.table, scene.table.get(FIGHT)
    require_able(scene, sheet)
    if fight is None:
        return
    own = table.get(COMBATANTS, sheet.id)
    if own is None:
        scene.forbid(sheet, "is not in the fight.", [Choice("Join", "join", actor=sheet.id)])
        return
    if own.in_mind and not mental:
        scene.forbid(sheet, "has given this round to a mind combat.")
    due, able_now = bool(own.counts) and own.counts[0] >= fight.count, has_action(table, sheet)
    if own.initiative is None:
        scene.forbid(sheet, f"cannot act until the Host rolls {code('initiative')}.")
    elif own.counts and not able_now:
        scene.forbid(sheet, f"acts on count {own.counts[0]}. It is now {fight.moment}.")
    elif not able_now:
        scene.forbid(sheet, "has no action left this round.")
    if own.held and not due:
        update(table, sheet.id, held=own.held - 1)
    else:
        update(table, sheet.id, counts=own.counts[1:])
