"""Runs an exchange until it needs an answer or is over, and shows it as one message."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import answerers
from bot.game.markup import bold, listed, mention
from bot.game.people import PACE
from bot.game.records import Draft
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.attack import blow, clash, defences, saving, scoring
from bot.myriad.attack.decapping import offer_decap
from bot.myriad.attack.overtaking import why_moot
from bot.myriad.attack.run import Run, order_for
from bot.myriad.attack.specials import RELAYS
from bot.myriad.attack.state import EXCHANGES, MOST_OPEN, Ask, Blow, Exchange, Window, cease_fire
from bot.myriad.attack.sweeping import offer_sweep
from bot.myriad.attack.telling import account
from bot.myriad.attack.wounding import shroud
from bot.myriad.fight.conditions import inflict
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import offer_the_rest
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Status

SECONDS_TO_CLAIM = 30


def proceed(run: Run) -> Ask | None:
    exchange = run.exchange
    while exchange.clashes or exchange.blows:
        if ask := (clash.step if exchange.clashes else blow.step)(run):
            return ask
    return None


def begin(scene: Scene, exchange: Exchange) -> Reply:
    """What the scene has said so far becomes the first of the exchange's working."""
    if len(scene.table.all(EXCHANGES)) >= MOST_OPEN:
        raise Refusal(f"At most {MOST_OPEN} attacks can be open at once. Answer some first.")
    exchange.actor = exchange.clashes[0].attacker.character if exchange.clashes else 0
    run = Run(scene, exchange)
    run.hear()
    return replace(report(run, proceed(run)), opens=True)


def hazard(call: Call, title: str, blows: Sequence[Blow]) -> Reply:
    run = Run(Scene(call), Exchange(call.table.new_id(), title, blows=tuple(blows)))
    return replace(report(run, proceed(run)), opens=True)


def report(run: Run, ask: Ask | None) -> Reply:
    """Store the exchange as it now stands, and show it."""
    scene, exchange = run.scene, run.exchange
    if ask is None:
        scene.table.put(EXCHANGES, exchange.id, None)
        for character, sides in exchange.shrouded.items():
            if sheet := scene.table.get(CAST.shelf, character):
                run.conclude(f"{bold(sheet.name)} is {shroud(scene.table, character, sides)}.")
        scene.lines = [*account(exchange), *filter(None, [" · ".join(exchange.gear)])]
        if scene.table.has(COMBATANTS, exchange.stunt):  # Any sooner would hinder the stunt itself.
            sheet = inflict(scene, scene.sheet(exchange.stunt), Status.REELING)
            scene.say(f"The stunt leaves {sheet.name} Reeling.")
        offer_sweep(scene, exchange)
        offer_decap(scene, exchange)
        if exchange.volley:
            return _told(run)
        offer_the_rest(scene, exchange.actor)
        return replace(_told(run), closes=True)
    timed = exchange.window is not Window.DEFEND and PACE.of(scene.table) == "live"
    exchange.step += 1
    exchange.awaited = ask.character
    exchange.deadline = scene.call.now + SECONDS_TO_CLAIM if timed else None
    scene.table.put(EXCHANGES, exchange.id, exchange)
    return shown(run, ask)


def shown(run: Run, ask: Ask) -> Reply:
    scene, exchange = run.scene, run.exchange
    scene.lines = account(exchange)
    if exchange.window is Window.ROLLED:
        scene.lines += scoring.lines(run.clash)
        scene.rolls += scoring.records(run.clash) if run.rolled else []
    elif exchange.window is Window.SOAKED:
        scene.say(blow.soak_line(run.blow))
        blow.soak_record(run, scene.sheet(ask.character))
    sheet = scene.sheet(ask.character)
    ask = _discreet(ask, sheet, exchange.window) if sheet.hosted else ask
    scene.pings = answerers(scene.table, sheet)
    scene.say(f"{listed([*map(mention, scene.pings)]) or 'Host'}: {bold(ask.question)}")
    scene.choices = buttons(exchange, ask.buttons)
    return _told(run)


def _told(run: Run) -> Reply:
    reply = replace(run.scene.reply(), topic=run.exchange.topic)
    for relay in RELAYS:
        reply = relay(run, reply)
    return reply


def _discreet(ask: Ask, sheet: Sheet, window: Window) -> Ask:
    """A question for the Host as everyone sees it. Its words and buttons could betray a gift."""
    more = ("Show options", "options")
    if window is not Window.DEFEND:
        return Ask(sheet.id, "Anything to add?", [more, ask.options[-1]])
    dodge = [("Dodge", "dodge")] * ask.options[0][1].startswith("dodge")
    return Ask(sheet.id, ask.question, [*dodge, ("Counter", "counter"), more])


def buttons(exchange: Exchange, options: Sequence[tuple[str, str]]) -> list[Choice]:
    return [Choice(label, command, about=exchange.mark) for label, command in options]


def decline(run: Run) -> None:
    if run.exchange.clashes:
        clash.decline(run, run.exchange.awaited)
    else:
        run.blow = replace(run.blow, passed=True)


def _let_lapse(run: Run, victim: Sheet) -> None:
    """Silence passes on a claim, but never on a save against death."""
    if run.exchange.window is Window.SAVE and saving.is_mortal(run.blow):
        blow.claim(run, victim, blow.offers_to(run, victim)[0])
    else:
        decline(run)


def overtaken(table: Draft, exchange: Exchange) -> bool:
    """Whether the question that it asks no longer stands."""
    sheet, window = table.get(CAST.shelf, exchange.awaited), exchange.window
    if sheet is None or sheet.gone or (exchange.clashes and why_moot(table, exchange.clashes[0])):
        return True
    if window is Window.SAVE and not saving.is_mortal(exchange.blows[0]):
        window = Window.SOAKED
    if window is Window.DEFEND and len(defences.legal(table, exchange.clashes[0])) < 2:
        return True
    bracing = window is Window.INTERCEPT and exchange.clashes[0].defender.character == sheet.id
    helpless = sheet.helpless and bool(exchange.clashes) and not bracing
    return helpless or order_for(table, sheet, window) is not Order.ASK


def _lapses_at(table: Draft, exchange: Exchange) -> float | None:
    return exchange.deadline if PACE.of(table) == "live" else None


def deadline(table: Draft) -> float | None:
    times = [
        0 if overtaken(table, each) else _lapses_at(table, each) for each in table.all(EXCHANGES)
    ]
    return min((time for time in times if time is not None), default=None)


def _moved_on(call: Call, sheet: Sheet) -> bool:
    return call.acting == sheet.id or call.speaker.id in answerers(call.table, sheet)


def _is_overdue(call: Call, exchange: Exchange) -> bool:
    if overtaken(call.table, exchange):
        return True
    if exchange.window is Window.DEFEND:
        return False
    late = (time := _lapses_at(call.table, exchange)) is not None and time <= call.now
    return late or _moved_on(call, CAST.get(call.table, exchange.awaited))


def overdue(call: Call) -> bool:
    return any(_is_overdue(call, exchange) for exchange in call.table.all(EXCHANGES))


def lapse(call: Call) -> list[Reply]:
    return [
        _resumed(call, exchange, lambda sheet: _moved_on(call, sheet))
        for exchange in call.table.all(EXCHANGES)
        if _is_overdue(call, exchange)
    ]


def close_claims(scene: Scene) -> None:
    """Every claim lapses. An attack that awaits its defence stays open."""
    scene.also += [
        _resumed(scene.call, exchange, lambda _: True)
        for exchange in scene.table.all(EXCHANGES)
        if exchange.window is not Window.DEFEND or overtaken(scene.table, exchange)
    ]


def close_all(scene: Scene) -> None:
    """Dice that were rolled are settled, and attacks that were not are called off."""
    cease_fire(scene.table)
    for exchange in scene.table.all(EXCHANGES):
        scene.also.append(_resumed(scene.call, exchange, lambda _: True, call_off=True))


def _resumed(
    call: Call, exchange: Exchange, lapses: Callable[[Sheet], bool], *, call_off: bool = False
) -> Reply:
    """Let the open question lapse if it is a claim, and later claims for which `lapses` holds."""
    run = Run(Scene(call), exchange)
    late = not overtaken(call.table, exchange)
    while ask := proceed(run):
        sheet = run.scene.sheet(ask.character)
        run.exchange.awaited = ask.character
        if run.exchange.window is not Window.DEFEND and (late or lapses(sheet)):
            _let_lapse(run, sheet)
        elif call_off:
            run.conclude(f"The attack on {sheet.name} is called off.")
            run.exchange.clashes = run.exchange.clashes[1:]
        else:
            break
        late = False
    return report(run, ask)
