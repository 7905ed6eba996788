"""Setting Health, Energy and statuses directly. None of it takes an action."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.chorus import Account, in_chorus
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.reply import Privacy, Refusal, Reply
from bot.tristat.condition import STATUS_NAMES, Condition, Status
from bot.tristat.fight import harm, switches
from bot.tristat.fight.conditions import afflict, alter, relieve
from bot.tristat.fight.state import CROWDS, update
from bot.tristat.fight.switches import require
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import Sheet
from bot.tristat.terms import STAT_NAMES
from grammar.words import Sign

commands: Commands[Call] = Commands("Bookkeeping")
MOST_DAMAGE = 9999
_LISTED = f"{code('help status')} lists them."
_ENDINGS: Names[dict[str, object]] = Names(
    (
        ("Burning", {"burns": ()}),
        ("Bleeding", {"bleeding": 0, "dressed": 0}),
        ("Tangled", {"tangle": 0}),
        ("Drained", {"drained": {}}),
    )
)


@commands.add(
    "damage",
    "[NAMES] AMOUNT [direct] [stun] | [NAMES] AMOUNT energy | STAT",
    "damage Kira 12",
    "damage Kira 5 direct stun",
    "damage Kira 2 soul",
    completes=everyone,
)
def damage(call: Call) -> Reply:
    """Deal damage, less Force Field and Armour unless it is `direct`, or drain Energy or a Stat."""
    scene, words = Scene(call), call.words
    early = words.number("The damage", 1, MOST_DAMAGE)
    if early:
        words.keyword("to")
    sheets = CROWDS.subjects(call)
    amount = early or words.take_number("the damage", 1, MOST_DAMAGE)
    if words.keyword("energy"):
        require(call.table, switches.ENERGY)
        return _for_each(scene, sheets, lambda sheet: _tire(scene, sheet, amount))
    if stat := words.exactly(STAT_NAMES):
        return _for_each(scene, sheets, lambda sheet: harm.drain(scene, sheet, stat, amount))
    stun, direct = words.keyword("stun"), words.keyword("direct")
    stun = stun or words.keyword("stun")
    return _for_each(
        scene, sheets, lambda sheet: harm.suffer(scene, sheet, amount, direct=direct, stun=stun)
    )


def _tire(scene: Scene, sheet: Sheet, amount: int) -> None:
    sheet = harm.tire(scene, sheet, amount)
    scene.lead(f"{bold(sheet.name)} loses {amount} Energy.{harm.public_vitals(scene, sheet)}")


def _for_each(scene: Scene, sheets: Sequence[Sheet], change: Callable[[Sheet], object]) -> Reply:
    """Of a crowd, what befalls several is told once."""
    steps: dict[int, list[Account]] = {}
    scene.crowded = len(sheets) > 1
    for sheet in sheets:
        scene.lines = []
        change(sheet)
        for step, line in enumerate(scene.lines):
            steps.setdefault(step, []).append((sheet.name, line))
    if scene.crowded:
        scene.lines = in_chorus(each for step in steps.values() for each in step)
    return scene.reply()


@commands.add(
    "heal",
    "[NAMES] AMOUNT [energy] | [NAMES] fully",
    "heal Kira 10",
    "heal fully",
    completes=everyone,
)
def heal(call: Call) -> Reply:
    """Give back Health or Energy. `fully` also ends every condition, and readies every weapon."""
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    amount = 0 if words.keyword("fully") else words.take_number("the amount", 1, MOST_DAMAGE)
    energy = bool(amount) and words.keyword("energy")

    def restore(sheet: Sheet) -> None:
        if not amount:
            sheet = scene.put(
                replace(sheet, wounds=0, spent=0, second_wind=0, condition=Condition())
            )
        else:
            sheet = (harm.refresh if energy else harm.mend)(scene, sheet, amount)
        gain = (
            f"regains up to {amount} {'Energy' if energy else 'Health'}" if amount else "is whole"
        )
        scene.lead(f"{bold(sheet.name)} {gain}.{harm.public_vitals(scene, sheet)}")

    return _for_each(scene, sheets, restore)


def _timed(condition: Condition) -> list[str]:
    left = {status.label: rounds for status, rounds in condition.statuses.items() if rounds}
    return [
        f"{label} ({counted(left[label], 'round')} left)" if label in left else label
        for label in condition.labels
    ]


def _status_words(call: Call) -> list[str]:
    statuses = [entry.name for entry in (*STATUS_NAMES.entries, *_ENDINGS.entries)]
    return statuses if call.line.text.endswith(("+", "-")) else [*everyone(call), *statuses]


@commands.add(
    "status",
    "[NAMES] [+STATUS | -STATUS ...]",
    "status",
    "status Kira +prone -blinded",
    aliases=["health", "hp"],
    slash=True,
    completes=_status_words,
)
def status(call: Call) -> Reply:
    """Show Health and statuses, or add and remove statuses.

    They are Dead, Dying, Unconscious, Broken, Incapacitated, Shocked, Pinned, Surprised, Blinded,
    Irritated, Prone, Invisible and Controlled. Burning, Bleeding, Tangled and Drained can only be
    removed.
    """
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    looking = not words
    vocabularies: tuple[Names[Status | dict[str, object]], ...] = (STATUS_NAMES, _ENDINGS)
    while words:
        remove = words.signed(Sign.MINUS)
        named = words.take("a status", *vocabularies, signed=True, hint=_LISTED)
        for sheet in sheets:
            if isinstance(named, Status):
                (relieve if remove else afflict)(scene, sheet, named)
                update(call.table, sheet.id, last_gasp=False)
            elif remove:
                alter(scene, sheet, **named)
            else:
                raise Refusal(f"Only an {code('attack')} gives that.", words.span)
    alike: dict[str, list[Sheet]] = {}
    for sheet in map(scene.fresh, sheets):
        figures = f" {harm.vitals(scene, sheet)}" if looking else harm.public_vitals(scene, sheet)
        labels = ", ".join(_timed(sheet.condition) if looking else sheet.condition.labels)
        alike.setdefault(f"{labels or 'no status'}.{figures}", []).append(sheet)
    scene.lines = [f"{roll_call(each)}: {state}" for state, each in alike.items()]
    secret = looking and any(sheet.hosted for sheet in sheets)
    return scene.reply(Privacy.SPEAKER_AND_HOSTS if secret else Privacy.PUBLIC)
