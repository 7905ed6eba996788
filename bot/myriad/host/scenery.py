"""Setting the scene: light and footing."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.catalogue.books import LIGHTING, names_of
from bot.myriad.crowd import roll_call, subjects
from bot.myriad.fight.lighting import LIGHT, Light
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST

commands: Commands[Call] = Commands("Hazards")
_LIGHTS = names_of(LIGHTING.values())
_DAYLIGHT = Light("daylight")


@commands.add(
    "light",
    "[LIGHTING] [on NAME]",
    "light half moon",
    "light firelight on Vex",
    aliases=["lighting"],
    completes=lambda _: [each.name for each in LIGHTING.values()],
)
def set_light(call: Call) -> Reply:
    """Show the light, or as the Host set it. It conceals by range, in fights and in a `sneak`.

    A candle, a fire or a flashlight's beam can be `on` a combatant.
    """
    table, words = call.table, call.words
    if not words:
        return Reply(_described(call, table.get(LIGHT) or _DAYLIGHT), privacy=Privacy.QUIET)
    call.require_host("set the light")
    light = Light(words.take("a kind of light", _LIGHTS).id)
    if words.keyword("on", "at"):
        if not light.kind.placed:
            raise Refusal(f"{bold(light.kind.name)} is the same everywhere.", words.span)
        light = replace(light, on=in_the_fight(table, CAST.take(call)).id)
    table.put(LIGHT, 0, None if light == _DAYLIGHT else light)
    return Reply(_described(call, light))


def _described(call: Call, light: Light) -> str:
    kind, name = light.kind, bold(light.kind.name)
    if light == _DAYLIGHT:
        return f"{name}: nothing is concealed."
    parts = [f"clear to {kind.clear.label}"] if kind.clear else []
    parts += [f"d8 concealment to {kind.dim.label}"] if kind.dim else []
    if call.table.has(COMBATANTS, light.on):
        name += f" on {CAST.get(call.table, light.on).name}"
        parts = ["clear there", f"d8 concealment to {kind.beam.label}"] if kind.beam else parts
    return f"{name}: {', '.join([*parts, 'd12 beyond' if parts else 'd12 concealment'])}."


@commands.add("footing", "[NAMES] bad|fair", "footing Mercenaries bad", completes=everyone)
def footing(call: Call) -> Reply:
    """Say who is on bad footing. It halves a Dash, Scramble or Run, and a jump ends Down."""
    scene, sheets = Scene(call), subjects(call)
    bad = call.words.keyword("bad")
    if not (bad or call.words.keyword("fair", "good")):
        call.words.reject("bad or fair")
    for sheet in sheets:
        scene.put(replace(sheet, bad_footing=bad))
    return Reply(f"{roll_call(sheets)}: {bold('bad' if bad else 'fair')} footing.")
