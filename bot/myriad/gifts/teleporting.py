"""Rondo: teleporting, and the gifts that better the next Rondo power."""

from msgspec.structs import replace

from bot.game.markup import bold, counted, listed
from bot.game.records import Shelf
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import hazard
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.action_powers import Memorize, Prepare, Teleport
from bot.myriad.crowd import named_characters
from bot.myriad.fight.conditions import cure, held_by
from bot.myriad.fight.passage import PASSAGES, Passage, passage_of
from bot.myriad.fight.state import COMBATANTS, Cover, distance, set_distance, update
from bot.myriad.fight.turns import done, in_the_fight
from bot.myriad.gifts.deeds import perform, roll_for, sequel_of, told
from bot.myriad.gifts.invoking import invoked
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import DISTRACTED, HELD, HELPLESS, RANGE_NAMES, Range, Status

PLACES = Shelf("myriad.memorized", str)
_LONGEST_NOTE = 100


@invoked(Prepare)
def _prepare(scene: Scene, sheet: Sheet, at: int, power: Prepare) -> Reply:
    if power.roll:
        attempt = roll_for(scene, sheet, at, power)
        return told(scene, perform(scene, sheet, at, power), attempt)
    perform(scene, sheet, at, power)
    scene.table.put(PASSAGES, sheet.id, replace(passage_of(scene.table, sheet), walls=True))
    if power.backlash:
        blow = Blow(sheet.id, power.backlash, hazard=True)
        scene.also.append(hazard(scene.call, "The barrier", [blow]))
    return done(scene, sheet, f"uses {sheet.gifts[at].name}: their next Rondo power passes walls")


@sequel_of(Prepare)
def _prepared(scene: Scene, attempt: Attempt, before: Attempt | None, power: Prepare) -> None:
    sheet, won = scene.sheet(attempt.mine.character), attempt.result.won
    passage = replace(passage_of(scene.table, sheet), **{power.adds: won})
    scene.table.put(PASSAGES, sheet.id, passage)
    gain = counted(won, "more range band" if power.adds == "bands" else "passenger")
    scene.say(f"Their next Rondo power has {gain}.")


@invoked(Teleport)
def _teleport(scene: Scene, sheet: Sheet, at: int, power: Teleport) -> Reply:
    words, passage = scene.call.words, passage_of(scene.table, sheet)
    reach, away = power.reach.shifted(passage.bands), words.keyword("away from", "from")
    other = CAST.take(scene.call) if away or words.keyword("to") else None
    wanted = words.take("a range", RANGE_NAMES) if other and words.keyword("at") else None
    party = [sheet, *_passengers(scene, sheet, passage)]
    band = other and _landing(scene, party, other, wanted, reach, away=away)
    if other and not away and not passage.walls and _walled(scene, other):
        scene.forbid(sheet, f"cannot pass the total cover that {other.name} is behind.")
    perform(scene, sheet, at, power)
    _vanish(scene, party)
    whom = f" with {listed([each.name for each in party[1:]])}" if party[1:] else ""
    if not (other and band):
        return done(scene, sheet, f"teleports{whom} up to {bold(reach.label)} range")
    for each in party:
        set_distance(scene.table, each.id, other.id, band)
    return done(scene, sheet, f"teleports{whom}, and is at {bold(band.label)} from {other.name}")


def _walled(scene: Scene, sheet: Sheet) -> bool:
    return in_the_fight(scene.table, sheet).cover is Cover.TOTAL


def _landing(
    scene: Scene, party: list[Sheet], other: Sheet, wanted: Range | None, reach: Range, away: bool
) -> Range:
    """A jump spans any two bands that are both within its reach."""
    sheet = party[0]
    for each in (sheet, other):
        in_the_fight(scene.table, each)
    now = distance(scene.table, sheet.id, other.id)
    then = wanted or (max(reach, now) if away else Range.CLOSE)
    if any(each.id == other.id for each in party):
        raise Refusal("Name somebody who stays behind to teleport to or from.")
    if then is not now and max(now, then) > reach:
        scene.forbid(sheet, f"can teleport only as far as {reach.label}.")
    return then


def _passengers(scene: Scene, sheet: Sheet, passage: Passage) -> list[Sheet]:
    call, table = scene.call, scene.table
    named = named_characters(call, call.words) if call.words.keyword("with") else []
    others = [each for each in named if each.id != sheet.id]
    if len(others) + sheet.burdens > passage.passengers:
        scene.forbid(sheet, "needs a success of Rondo Escort for each Burden and passenger.")
    held, own = {each.id for each in held_by(scene, sheet.id)}, table.get(COMBATANTS, sheet.id)
    for each in others:
        theirs = table.get(COMBATANTS, each.id)
        hostile = bool(own and theirs and own.side != theirs.side)
        if each.id not in held and (hostile or each.has(DISTRACTED | HELPLESS)):
            scene.forbid(sheet, f"must Grapple {each.name}, who is not willing.")
        if distance(table, sheet.id, each.id) > (Range.CLOSE if each.id in held else Range.NEAR):
            scene.forbid(sheet, f"is too far from {each.name} to bring them.")
    return others


def _vanish(scene: Scene, party: list[Sheet]) -> None:
    """Every hold between those who go and those who stay is broken."""
    going = {each.id for each in party}
    scene.table.put(PASSAGES, party[0].id, None)
    for each in party:
        for held in held_by(scene, each.id):
            cure(scene, held, [] if held.id in going else [Status.GRAPPLED])
        combatant = scene.table.get(COMBATANTS, each.id)
        if not (combatant and combatant.holder in going):
            cure(scene, each, HELD)
        update(scene.table, each.id, cover=Cover.NONE, behind=0, shelter=0, running=None)


@invoked(Memorize)
def _memorize(scene: Scene, sheet: Sheet, at: int, power: Memorize) -> Reply:
    words = scene.call.words
    place = words.free_text("a place") if words else None
    if place and len(place) > _LONGEST_NOTE:
        raise Refusal(f"A place's name can have at most {_LONGEST_NOTE} characters.")
    perform(scene, sheet, at, power)
    scene.table.put(PLACES, sheet.id, place)
    return done(scene, sheet, f"memorizes this place{f': {bold(place)}' if place else ''}")


def go_back(scene: Scene, sheet: Sheet) -> None:
    party = [sheet, *_passengers(scene, sheet, passage_of(scene.table, sheet))]
    _vanish(scene, party)
    place = scene.table.get(PLACES, sheet.id) or "the place that was memorized"
    scene.say(f"{listed([each.name for each in party])}: teleported to {bold(place)}.")
