"""An exchange from blow to blow: who answers by themselves, who is asked, and what is shown."""

from collections.abc import Container

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import answerers, is_away
from bot.game.markup import bold, code, listed, mention
from bot.game.odds import BUTTON_ODDS, percent
from bot.game.people import ENEMY_CHOICES
from bot.game.reply import Choice, Reply
from bot.tristat.attack.defending import (
    Answer,
    barrier_of,
    best_defence,
    defence_check,
    defence_value,
    is_mental,
    no_defence,
    obstacle,
)
from bot.tristat.attack.landing import Softening, land
from bot.tristat.attack.state import EXCHANGES, ORDERS, Blow, Defence, Exchange
from bot.tristat.attack.striking import falls_short
from bot.tristat.catalogue.attacks import Ability
from bot.tristat.checks.chances import passing
from bot.tristat.checks.check import Check
from bot.tristat.checks.values import COMBAT, standing
from bot.tristat.fight import switches
from bot.tristat.fight.state import COMBATANTS, update
from bot.tristat.fight.switches import switched
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure

_MOST_ASKED = 5
_AVOIDED = {Defence.DODGE: "dodged", Defence.PARRY: "parried", Defence.BLOCK: "deflected"}


def softening(
    scene: Scene, sheet: Sheet, blow: Blow, answer: Answer, made: Check
) -> Softening | None:
    """What a passed defence leaves of the blow, if anything."""
    arm, first = blow.attack, blow.strikes[0]
    if answer.defence is Defence.BLOCK and blow.intent.move.harms:
        deflects = sheet.figure(Figure.DEFLECTION) and made.margin >= (
            0 if arm.item else 2 * arm.level
        )
        return None if deflects else Softening(barrier=answer.barrier or barrier_of(sheet))
    if arm.count(Ability.AREA_EFFECT):
        return Softening(ranks=1 if blow.centre else 2)
    if first.hits > max(made.margin, 1):
        return Softening(hits=max(made.margin, 1))
    narrower = made.margin < first.margin and blow.intent.move.harms
    return Softening(halved=True) if narrower and switched(scene.table, switches.DEFENCE) else None


def outcome(scene: Scene, blow: Blow, defender: Sheet, answer: Answer, made: Check | None) -> str:
    soft = softening(scene, defender, blow, answer, made) if made and made.passed else Softening()
    if soft is not None:
        return land(scene, blow, soft)
    attacker, target = scene.sheet(blow.attacker), scene.sheet(blow.target)
    falls_short(scene, attacker, target, blow.attack, blow.intent.move)
    if answer.defence is Defence.BLOCK and blow.intent.move.harms:
        _ready_reflection(scene, defender, blow)
    return "resisted" if is_mental(blow) else _AVOIDED[answer.defence]


def _ready_reflection(scene: Scene, sheet: Sheet, blow: Blow) -> None:
    if sheet.figure(Figure.REFLECTION) and scene.table.has(COMBATANTS, sheet.id):
        arm = replace(blow.attack, damage=blow.strikes[0].maximum)
        update(scene.table, sheet.id, deflected=arm)
        if not sheet.hosted:
            scene.say(f"{sheet.name} can send it on, with {code('reflect TARGET')}.")


def concluded(exchange: Exchange, blow: Blow, name: str, result: str) -> Exchange:
    at = exchange.blows.index(blow)
    blows = exchange.blows[:at] + exchange.blows[at + 1 :]
    return replace(exchange, blows=blows, results=(*exchange.results, (name, result)))


def resolve(scene: Scene, exchange: Exchange, blow: Blow, answer: Answer) -> Exchange:
    sheet, made = scene.sheet(blow.target), None
    if why := no_defence(scene, sheet, blow):
        scene.say(f"{sheet.name} has no defence: {why}.")
    elif answer.defence is Defence.NONE:
        scene.say(f"{sheet.name} does not defend.")
    else:
        made = defence_check(scene, sheet, blow, answer)
    return concluded(exchange, blow, sheet.name, outcome(scene, blow, sheet, answer, made))


def usual_answer(scene: Scene, sheet: Sheet, blow: Blow) -> Answer:
    """A standing order, where it can be obeyed, or else the best chance."""
    order = scene.table.get(ORDERS, sheet.id)
    if order and order is not Defence.DODGE and not obstacle(sheet, blow, Answer(order)):
        return Answer(order)
    return Answer(best_defence(scene, sheet, blow))


def _due(scene: Scene, blow: Blow, hurried: Container[int]) -> bool:
    table, sheet = scene.table, scene.sheet(blow.target)
    if sheet.id in hurried:
        return True
    if table.has(ORDERS, sheet.id) or is_away(table, sheet) or no_defence(scene, sheet, blow):
        return True
    return sheet.hosted and not switched(table, ENEMY_CHOICES)


def proceed(scene: Scene, exchange: Exchange, hurried: Container[int] = ()) -> Reply:
    """Settle each blow that needs no answer, then store and show the rest."""
    while blow := next((b for b in exchange.blows if _due(scene, b, hurried)), None):
        answer = usual_answer(scene, scene.sheet(blow.target), blow)
        exchange = resolve(scene, exchange, blow, answer)
    exchange = replace(exchange, lines=(*exchange.lines, *scene.lines), step=exchange.step + 1)
    scene.table.put(EXCHANGES, exchange.id, exchange if exchange.blows else None)
    return shown(scene, exchange)


def shown(scene: Scene, exchange: Exchange) -> Reply:
    names = {name for name, _ in exchange.results}
    if len(names) == 1 and not exchange.blows:
        scene.lines = [f"{exchange.title}: {bold(', then '.join(r for _, r in exchange.results))}"]
    else:
        scene.lines = [exchange.title, *(f"{name}: {bold(r)}" for name, r in exchange.results)]
    scene.lines += exchange.lines
    asked = list({blow.target: blow for blow in reversed(exchange.blows)}.values())[::-1]
    for blow in asked:
        sheet = scene.sheet(blow.target)
        people = answerers(scene.table, sheet)
        scene.pings += [each for each in people if each not in scene.pings and exchange.step == 1]
        question = bold(f"How does {sheet.name} defend?")
        scene.say(f"{listed([*map(mention, people)]) or 'Host'}: {question}")
    for blow in asked[:_MOST_ASKED]:
        _offer(scene, exchange, blow, named=len(asked) > 1)
    return replace(scene.reply(), topic=exchange.topic)


def _offer(scene: Scene, exchange: Exchange, blow: Blow, *, named: bool) -> None:
    """The buttons for one of the Host's characters tell nothing of its sheet."""
    sheet = scene.sheet(blow.target)
    always = standing(scene.table, sheet, (COMBAT,))
    for way in Defence:
        if not sheet.hosted and obstacle(sheet, blow, Answer(way)):
            continue
        command = "take it" if way is Defence.NONE else way.value
        label = "Resist" if way is Defence.DODGE and is_mental(blow) else command.capitalize()
        if not (sheet.hosted or way is Defence.NONE):
            parts = (*defence_value(scene, sheet, blow, way), *always)
            label += f" ({sum(part.amount for part in parts)})"
            if BUTTON_ODDS.of(scene.table) == "on":
                made = defence_check(Scene(scene.call.rehearsal()), sheet, blow, Answer(way))
                label += f" {percent(passing(made))}"
        label = f"{sheet.name}: {label}" if named else label
        scene.choices.append(Choice(label, command, actor=sheet.id, about=exchange.mark))


def settle(call: Call, hurried: Container[int] = ()) -> list[Reply]:
    """Answer for these, and for whoever has gone away, left orders or fallen since being asked."""
    scene = Scene(call)
    due = (e for e in call.table.all(EXCHANGES) if any(_due(scene, b, hurried) for b in e.blows))
    return [proceed(Scene(call), each, hurried) for each in due]
