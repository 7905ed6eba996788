"""A jump through hyperspace as it is stored, and the step that it waits for."""

from enum import auto

import msgspec

from bot.game.call import Call
from bot.game.entry import Model
from bot.game.markup import bold, code, counted, typed
from bot.game.records import Shelf
from bot.game.reply import Choice, Refusal, Uses
from bot.myriad.catalogue import DATA
from bot.myriad.host.presets import Part
from bot.myriad.host.tracks import TRACKS, Track
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.scene import Scene
from bot.myriad.terms import Purpose, Word
from grammar.words import name_key

REPAIRS = Track(0, "Rondo Device", 40)
_MEND = f"work {typed(REPAIRS.name)} mind craft need 4"
_ROLLS = (Purpose.PLOT, Purpose.BRIDGE, Purpose.ORBIT)


class Task(Part, frozen=True):
    adds: dict[str, str] = {}


class Lore(Model, frozen=True):
    rolls: dict[str, Task]
    signals: dict[str, int]
    grades: dict[str, int]


LORE = msgspec.convert(
    DATA.read("hyperspace.toml"),
    Lore,
)


class Step(Word):
    CHARGE = auto()
    PLOT = auto()
    JUMP = auto()
    CAPACITORS = auto()
    ORBIT = auto()
    OVER = auto()


class Mishap(Word):
    CAPACITORS = auto()
    RONDO = auto()
    MISJUMP = auto()
    FIRE = auto()
    PROXIMITY = auto()
    DISCHARGE = auto()


class Voyage(msgspec.Struct, frozen=True, omit_defaults=True):
    """It outlasts the jump, because the ship keeps its capacitors."""

    step: Step = Step.CHARGE
    signal: str = "strong"
    capacitors: int = 10
    grade: str = "commercial"
    astray: bool = False
    mishaps: int = 0
    """Those that the Host has yet to pick."""
    roller: int = 0
    """Whose roll a claim could still change."""


VOYAGE = Shelf("myriad.voyage", Voyage)

_PROMPTS = {
    Step.CHARGE: ("leave the gravity well and charge the capacitors", "Charge"),
    Step.PLOT: ("the navigator plots a course, in an hour", "Plot"),
    Step.JUMP: ("the pilot jumps", "Jump"),
    Step.CAPACITORS: ("check the capacitors", "Check capacitors"),
    Step.ORBIT: ("the pilot makes for orbit", "Orbit"),
}


def under_way(call: Call) -> Voyage:
    voyage = call.table.get(VOYAGE)
    if voyage is None or voyage.step is Step.OVER:
        raise Refusal(f"No jump is under way. The Host begins one with {code('hyperspace new')}.")
    return voyage


def close_claims(call: Call, voyage: Voyage) -> None:
    """Once the jump has moved on, its latest roll stands."""
    latest = call.table.get(LATEST, voyage.roller)
    if latest and latest.mine.purpose in _ROLLS:
        call.table.put(LATEST, voyage.roller, None)


def repairs(call: Call) -> Track | None:
    named = (t for t in call.table.all(TRACKS) if name_key(t.name) == name_key(REPAIRS.name))
    return next(named, None)


def is_broken(call: Call) -> bool:
    track = repairs(call)
    return track is not None and track.done < track.goal


def break_the_rondo(scene: Scene) -> None:
    key = track.id if (track := repairs(scene.call)) else scene.table.new_id()
    scene.table.put(TRACKS, key, Track(key, REPAIRS.name, REPAIRS.goal))
    scene.say(f"The rondo device {bold('breaks')}. Each hour, try {code(_MEND)}.")
    scene.choices.append(Choice("Repair", _MEND, Uses.MANY))


def go_on(scene: Scene, voyage: Voyage) -> None:
    """Store the jump, and ask for what comes next."""
    scene.table.put(VOYAGE, 0, voyage)
    if voyage.mishaps:
        scene.say(f"Next: the Host picks {counted(voyage.mishaps, 'mishap')}.")
        scene.choices += [Choice(each.label, f"hyperspace mishap {each}") for each in Mishap]
        scene.choices.append(Choice("Roll a d6", "hyperspace mishap"))
    elif voyage.step is not Step.OVER:
        prompt, label = _PROMPTS[voyage.step]
        scene.say(f"Next: {prompt}.")
        scene.choices.append(Choice(label, f"hyperspace {voyage.step}"))
        if voyage.step is Step.ORBIT:
            scene.choices.append(Choice("Orbit by rote", "hyperspace orbit rote"))
