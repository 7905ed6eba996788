"""The defender's answers, and standing orders that give them unasked."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controlled, controls
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Privacy, Refusal, Reply
from bot.tristat.attack import flow
from bot.tristat.attack.defending import (
    Answer,
    Barrier,
    defence_check,
    no_defence,
    obstacle,
    repeat_penalty,
)
from bot.tristat.attack.state import EXCHANGES, ORDERS, Blow, Defence, Exchange
from bot.tristat.catalogue.effects import Source
from bot.tristat.fight.state import CROWDS, stance
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST

commands: Commands[Call] = Commands("Attacks")
_ASK = "ask"
_ORDERS: Names[Defence | str] = Names(
    [("defend", Defence.DODGE), ("block", Defence.BLOCK), ("take it", Defence.NONE), (_ASK, _ASK)],
    [("dodge", Defence.DODGE), ("parry", Defence.DODGE), ("best", Defence.DODGE), ("off", _ASK)],
)


def _open_blows(call: Call) -> list[tuple[Exchange, Blow]]:
    exchanges = call.table.all(EXCHANGES)
    if call.about:
        exchanges = [each for each in exchanges if each.mark == call.about]
        if not exchanges:
            raise Refusal("That question has been answered.")
    return [(each, blow) for each in exchanges for blow in each.blows]


def _asked(call: Call) -> tuple[Exchange, Blow]:
    """The oldest blow that the speaker can answer."""
    acting = None if call.acting is None else controlled(call, CAST.get(call.table, call.acting))
    for exchange, blow in _open_blows(call):
        sheet = CAST.get(call.table, blow.target)
        if sheet.id == acting.id if acting else controls(call, sheet):
            return exchange, blow
    raise Refusal(f"No attack awaits {f'a defence from {bold(acting.name)}' if acting else 'you'}.")


def _read(call: Call, defence: Defence) -> Answer:
    words, barrier = call.words, None
    if defence is Defence.BLOCK and words.keyword("rating", "armour", "armor"):
        barrier = Barrier("cover", words.take_number("the Armour Rating", 0, 9999), owned=False)
    modifier = 0 if defence is Defence.NONE else words.number("The modifier", -99, 99) or 0
    call.finish()
    return Answer(defence, [Source("", modifier)], barrier)


def _answer(call: Call, defence: Defence) -> Reply:
    scene, (exchange, blow), answer = Scene(call), _asked(call), _read(call, defence)
    sheet = scene.sheet(blow.target)
    if reason := obstacle(sheet, blow, answer):
        scene.forbid(sheet, reason, secret=True)
    return flow.proceed(scene, flow.resolve(scene, exchange, blow, answer))


@commands.add("dodge", "[+N | -N]", "dodge", "dodge -2", aliases=["resist"], slash=True)
def dodge(call: Call) -> Reply:
    """Answer an attack by getting out of its way, or by resisting one on the mind."""
    return _answer(call, Defence.DODGE)


@commands.add("parry", "[+N | -N]", "parry")
def parry(call: Call) -> Reply:
    """Answer a melee attack by turning it aside with your weapon."""
    return _answer(call, Defence.PARRY)


@commands.add("block", "[rating N] [+N | -N]", "block", "block rating 8")
def block(call: Call) -> Reply:
    """Answer an attack at +2 with a shield, weapon or object, which stops its Armour Rating."""
    return _answer(call, Defence.BLOCK)


@commands.add("take it", aliases=["pass", "no defence", "no defense"])
def take_it(call: Call) -> Reply:
    """Make no defence against an attack, and keep your next one unpenalised."""
    return _answer(call, Defence.NONE)


@commands.add("defend")
def defend(call: Call) -> Reply:
    """Answer an attack with the likelier of a dodge and a parry. A Host can answer for anyone."""
    scene, (exchange, blow) = Scene(call), _asked(call)
    answer = flow.usual_answer(scene, scene.sheet(blow.target), blow)
    return flow.proceed(scene, flow.resolve(scene, exchange, blow, answer))


@commands.add("protect", "NAME [block [rating N]] [+N | -N]", "protect Kira", completes=everyone)
def protect(call: Call) -> Reply:
    """Spend a defence at -2 on someone who is asked for theirs. If it fails, they still try."""
    scene, ward, sheet = Scene(call), CAST.take(call), CAST.actor(call)
    answer = _read(call, Defence.BLOCK if call.words.keyword("block") else Defence.DODGE)
    found = [(each, blow) for each, blow in _open_blows(call) if blow.target == ward.id]
    if not found or ward.id == sheet.id:
        raise Refusal(f"{bold(ward.name)} is nobody else whom an attack awaits.")
    exchange, blow = found[0]
    if sheet.id in blow.protectors:
        scene.forbid(sheet, "has tried that already.")
    if why := no_defence(scene, sheet, blow):
        scene.forbid(sheet, f"has no defence: {why}.")
    if repeat_penalty(sheet, stance(call.table, sheet.id).defences):
        scene.forbid(sheet, "has no free defence left this round.")
    if reason := obstacle(sheet, blow, answer):
        scene.forbid(sheet, reason, secret=True)
    answer = answer._replace(modifiers=[*answer.modifiers, Source(f"for {ward.name}", -2)])
    made = defence_check(scene, sheet, blow, answer)
    if made.passed:
        result = flow.outcome(scene, blow, sheet, answer, made)
        return flow.proceed(scene, flow.concluded(exchange, blow, ward.name, result))
    tried = replace(blow, protectors=(*blow.protectors, sheet.id))
    blows = tuple(tried if each is blow else each for each in exchange.blows)
    return flow.proceed(scene, replace(exchange, blows=blows))


@commands.add("auto", "[NAMES] defend | block | take it | ask", "auto defend", "auto ask")
def auto(call: Call) -> Reply:
    """Leave a standing order for your defence, so that no attack waits for you."""
    sheets = CROWDS.subjects(call)
    order = call.words.take("defend, block, take it or ask", _ORDERS)
    for sheet in sheets:
        call.table.put(ORDERS, sheet.id, order if isinstance(order, Defence) else None)
    will: dict[str, str] = {
        Defence.DODGE: "dodge or parry unasked, whichever is likelier",
        Defence.BLOCK: "block unasked where possible, and otherwise dodge",
        Defence.NONE: "make no defence",
        _ASK: "defend without a standing order",
    }
    privacy = Privacy.SPEAKER_AND_HOSTS if any(s.hosted for s in sheets) else Privacy.PUBLIC
    return Reply(f"{roll_call(sheets)} will {will[order]}.", privacy=privacy)
