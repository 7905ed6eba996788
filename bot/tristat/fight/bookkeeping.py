"""Setting Health, Energy and statuses directly. None of it takes an action."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Privacy, Refusal, Reply
from bot.tristat.condition import STATUS_NAMES, Condition, Status
from bot.tristat.fight import harm, switches
from bot.tristat.fight.conditions import afflict, alter, relieve
from bot.tristat.fight.state import CROWDS, update
from bot.tristat.fight.switches import require
from bot.tristat.scene import Scene, everyone
from grammar.words import Sign

commands: Commands[Call] = Commands("Bookkeeping")
MOST_DAMAGE = 9999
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
    "[NAMES] AMOUNT [direct] [stun] | [NAMES] AMOUNT energy",
    "damage Kira 12",
    "damage Kira 5 direct stun",
    completes=everyone,
)
def damage(call: Call) -> Reply:
    """Deal damage, less Force Field and Armour unless it is `direct`, or take Energy away."""
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    amount = words.take_number("the damage", 1, MOST_DAMAGE)
    if words.keyword("energy"):
        require(call.table, switches.ENERGY)
        for sheet in sheets:
            sheet = harm.tire(scene, sheet, amount)
            scene.lead(
                f"{bold(sheet.name)} loses {amount} Energy.{harm.public_vitals(scene, sheet)}"
            )
        return scene.reply()
    stun, direct = words.keyword("stun"), words.keyword("direct")
    stun = stun or words.keyword("stun")
    for sheet in sheets:
        harm.suffer(scene, sheet, amount, direct=direct, stun=stun)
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
    for sheet in sheets:
        at = len(scene.lines)
        if not amount:
            sheet = scene.put(
                replace(sheet, wounds=0, spent=0, second_wind=0, condition=Condition())
            )
        else:
            sheet = (harm.refresh if energy else harm.mend)(scene, sheet, amount)
        gain = (
            f"regains up to {amount} {'Energy' if energy else 'Health'}" if amount else "is whole"
        )
        scene.lines.insert(at, f"{bold(sheet.name)} {gain}.{harm.public_vitals(scene, sheet)}")
    return scene.reply()


@commands.add(
    "status",
    "[NAMES] [+STATUS | -STATUS ...]",
    "status",
    "status Kira +prone -blinded",
    slash=True,
    completes=everyone,
)
def status(call: Call) -> Reply:
    """Show Health and statuses, or add and remove statuses.

    They are Dead, Dying, Unconscious, Broken, Incapacitated, Shocked, Pinned, Surprised, Blinded,
    Irritated, Prone and Invisible. Burning, Bleeding, Tangled and Drained can only be removed.
    """
    scene, sheets, words = Scene(call), CROWDS.subjects(call), call.words
    looking = not words
    vocabularies: tuple[Names[Status | dict[str, object]], ...] = (STATUS_NAMES, _ENDINGS)
    while words:
        remove = words.signed(Sign.MINUS)
        named = words.take("a status", *vocabularies, signed=True)
        for sheet in sheets:
            if isinstance(named, Status):
                (relieve if remove else afflict)(scene, sheet, named)
                update(call.table, sheet.id, last_gasp=False)
            elif remove:
                alter(scene, sheet, **named)
            else:
                raise Refusal(f"Only an {code('attack')} gives that.", words.span)
    scene.lines.clear()
    for sheet in map(scene.fresh, sheets):
        figures = f" {harm.vitals(scene, sheet)}" if looking else harm.public_vitals(scene, sheet)
        labels = ", ".join(sheet.condition.labels) or "no status"
        scene.say(f"{bold(sheet.name)}: {labels}.{figures}")
    secret = looking and any(sheet.hosted for sheet in sheets)
    return scene.reply(Privacy.SPEAKER_AND_HOSTS if secret else Privacy.PUBLIC)
