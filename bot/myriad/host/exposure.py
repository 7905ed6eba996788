"""Named hazards, and those that go on from round to round."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.fights import MOST_COMBATANTS
from bot.game.markup import bold, code, counted, listed
from bot.game.records import Shelf
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.attack.flow import begin
from bot.myriad.attack.flow import hazard as strike
from bot.myriad.attack.state import Blow, Exchange
from bot.myriad.catalogue.books import HAZARDS, names_of
from bot.myriad.catalogue.notation import effect_text
from bot.myriad.catalogue.scenery import Hazard
from bot.myriad.crowd import roll_call, some_characters
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.fight.phases import at_end_of_round, at_end_of_turn
from bot.myriad.fight.state import COMBATANTS, Combatant
from bot.myriad.host.breath import ROUNDS_A_MINUTE, Breath, go_without, needs_air, state_of
from bot.myriad.rolls.pool import named_dice
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Status

commands: Commands[Call] = Commands("Hazards")
MOST_ROUNDS = 100

_NAMES = names_of(HAZARDS.values())
_RESTFUL = frozenset({Action.STRIDE, Action.RECOVER})


class Exposure(msgspec.Struct, frozen=True, omit_defaults=True):
    hazards: tuple[str, ...] = ()
    breath: Breath = Breath()


EXPOSURES = Shelf("myriad.exposure", Exposure)


@commands.add(
    "hazard",
    "NAMES HAZARD [N times|N rounds|N minutes] | NAMES off",
    "hazard Mercenaries debris",
    "hazard Vex suffocation 3 minutes",
    "hazard Vex off",
    host=True,
    completes=lambda call: [*everyone(call), *(each.name for each in HAZARDS.values())],
)
def hazard(call: Call) -> Reply:
    """Expose characters to one of the `hazards`.

    In a fight, vacuum, suffocation and direct current go on each round until they are `off`.
    """
    scene, words, sheets = Scene(call), call.words, some_characters(call)
    whom = words.text((words.words[0].start, words.words[words.at - 1].end))
    if words.keyword("off"):
        return _end(scene, sheets)
    kind = words.take("a hazard", _NAMES, hint=f"{code('hazards')} lists them.")
    words.keyword("for")
    times = words.number("The time", 1, MOST_ROUNDS)
    if times and words.keyword("minute", "minutes"):
        times *= ROUNDS_A_MINUTE
    elif times:
        words.keyword("round", "rounds", "time", "times")
    if times and (times > MOST_ROUNDS or (kind.effect and times * len(sheets) > MOST_COMBATANTS)):
        raise Refusal(
            f"One command covers at most {MOST_ROUNDS} rounds, and {MOST_COMBATANTS} blows in all."
        )
    blows = [blow for sheet in sheets for blow in _expose(scene, sheet, kind, times)]
    ending = [f"It lasts until {code(f'hazard {whom} off')}."] if kind.lasts else []
    if blows:
        scene.lines += ending
        title = _title(kind) + (f", {counted(times, 'time')}" if times else "")
        return begin(scene, Exchange(call.table.new_id(), title, blows=tuple(blows)))
    scene.lead(f"{roll_call(sheets, 'is', 'are')} exposed to {_title(kind)}.")
    scene.lines += ending
    return scene.reply()


def _title(kind: Hazard) -> str:
    return bold(kind.name) + (f": {effect_text(kind.effect)}" if kind.effect else "")


def _expose(scene: Scene, sheet: Sheet, kind: Hazard, times: int | None) -> list[Blow]:
    """In a fight, the rounds bring the harm of what lasts, unless a time is given."""
    table = scene.table
    waits = (kind.lasts or kind.burns) and times is None and table.has(COMBATANTS, sheet.id)
    rounds = 0 if waits else times or 1
    if kind.burns:
        alight = Status.BURNING in inflict(scene, sheet, Status.BURNING).statuses
        scene.say(f"{sheet.name} is {bold('Burning') if alight else 'proof against fire'}.")
        rounds *= alight
    if kind.lasts:
        exposure = table.get(EXPOSURES, sheet.id) or Exposure()
        breath = exposure.breath
        for _ in range(rounds if kind.airless else 0):
            sheet = scene.fresh(sheet)
            breath = go_without(scene, sheet, breath, reeled=Status.REELING in sheet.statuses)
        hazards = tuple(dict.fromkeys((*exposure.hazards, kind.id)))
        table.put(EXPOSURES, sheet.id, Exposure(hazards, breath))
        sheet = inflict(scene, sheet, *(kind.effect.inflicts if kind.effect and waits else ()))
        if kind.airless and not sheet.gone:
            scene.say(
                state_of(sheet, breath) if needs_air(sheet) else f"{sheet.name} needs no air."
            )
    return [replace(b, again=turn > 0) for turn in range(rounds) for b in _blows(sheet, kind)]


def _blows(sheet: Sheet, kind: Hazard) -> list[Blow]:
    if kind.effect is None:
        return []
    blow = Blow(sheet.id, kind.effect, hazard=True, burning=kind.burns, cause=kind.cause)
    return [replace(blow, extra_soak=tuple(named_dice(sheet, kind.soak)))]


def _end(scene: Scene, sheets: Sequence[Sheet]) -> Reply:
    exposed = [(sheet, each) for sheet in sheets if (each := scene.table.get(EXPOSURES, sheet.id))]
    if not exposed:
        raise Refusal(f"{roll_call(sheets, 'is', 'are')} in no lasting hazard.")
    for sheet, exposure in exposed:
        scene.table.put(EXPOSURES, sheet.id, None)
        for key in exposure.hazards:
            cure(scene, sheet, effect.inflicts if (effect := HAZARDS[key].effect) else ())
        cure(scene, sheet, [] if scene.table.has(COMBATANTS, sheet.id) else [Status.REELING])
    names = dict.fromkeys(HAZARDS[key].name for _, each in exposed for key in each.hazards)
    return Reply(
        f"{roll_call([s for s, _ in exposed], 'is', 'are')} out of the {listed([*names])}."
    )


@commands.add("hazards", host=True, look=True)
def list_hazards(call: Call) -> Reply:
    """List the hazards, and who is in one that lasts."""
    lines = []
    for kind in HAZARDS.values():
        inside = [
            sheet
            for sheet in CAST.all(call.table)
            if kind.id in (call.table.get(EXPOSURES, sheet.id) or Exposure()).hazards
        ]
        line = _title(kind) + (", each round" if kind.lasts or kind.burns else "")
        lines.append(line + (f" · {roll_call(inside)}" if inside else ""))
    return Reply("\n".join(lines), privacy=Privacy.SPEAKER_AND_HOSTS)


@at_end_of_turn
def _breathe(scene: Scene, combatant: Combatant) -> None:
    exposure, sheet = scene.table.get(EXPOSURES, combatant.id), scene.sheet(combatant.id)
    if exposure is None or not any(HAZARDS[key].airless for key in exposure.hazards):
        return
    taken = combatant.turn.taken
    reeled = Action.RECOVER in taken or (not taken and Status.REELING in sheet.statuses)
    exerted = not _RESTFUL.issuperset(taken)
    breath = go_without(scene, sheet, exposure.breath, exerted=exerted, reeled=reeled)
    scene.table.put(EXPOSURES, sheet.id, replace(exposure, breath=breath))
    if needs_air(sheet := scene.fresh(sheet)) and not sheet.hosted:
        scene.say(state_of(sheet, breath))


@at_end_of_round
def _strike_again(scene: Scene) -> None:
    blows: dict[str, list[Blow]] = {}
    for combatant in scene.table.all(COMBATANTS):
        exposure, sheet = scene.table.get(EXPOSURES, combatant.id), scene.sheet(combatant.id)
        for key in exposure.hazards if exposure and not sheet.gone else ():
            blows.setdefault(key, []).extend(_blows(sheet, HAZARDS[key]))
    scene.also += [
        strike(scene.call, _title(HAZARDS[k]), each) for k, each in blows.items() if each
    ]
