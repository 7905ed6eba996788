"""Gifts that act by themselves when something happens."""

from bot.game.markup import bold, typed
from bot.myriad.catalogue.turn_powers import Event, Trigger
from bot.myriad.fight.conditions import changes, cure, inflict
from bot.myriad.gifts.charges import names_at, of_kinds, pay, set_exhausted
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet

_MOST_SHOWN = 4


def set_off(scene: Scene, sheet: Sheet, event: Event, situation: Situation) -> list[str]:
    """Apply every trigger that waits for this event, with a line for each that did anything."""
    lines = []
    for at, trigger in active(scene.fresh(sheet), Trigger, situation):
        if trigger.on is event and (news := apply(scene, sheet, at, trigger, situation.foe)):
            lines.append(f"{sheet.name}'s {sheet.gifts[at].name}: {bold('; '.join(news))}")
    return lines


def apply(scene: Scene, sheet: Sheet, at: int, trigger: Trigger, foe: Sheet | None) -> list[str]:
    before = scene.put(pay(scene.fresh(sheet), at, trigger))
    one = [status for status in trigger.cures_one if status in before.statuses][:1]
    after = before
    if not before.gone:
        after = inflict(scene, cure(scene, before, [*trigger.cures, *one]), *trigger.gains)
    news = [changes(before, after), "exhausted" if trigger.exhausts else ""]
    spent = (
        of_kinds(after, [trigger.recharges_one], exhausted=True) if trigger.recharges_one else []
    )
    if spent:
        scene.put(set_exhausted(after, spent[:1], to=False))
        news.append(f"{'a gift' if after.hosted else after.gifts[spent[0]].name} is recharged")
        picked, *others = dict.fromkeys(names_at(after, spent))
        for other in [] if after.hosted else others[:_MOST_SHOWN]:
            swap = f"swap charge from {typed(picked)} to {typed(other)}"
            scene.offer(after, f"Recharge {other} instead", swap)
    if foe and trigger.foe_gains and not (foe := scene.fresh(foe)).gone:
        change = changes(foe, inflict(scene, foe, *trigger.foe_gains))
        news.append(f"{foe.name} is {change}" if change else "")
    return [each for each in news if each]
