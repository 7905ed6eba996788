"""Objects: `inanimate` sheets, attacked like anyone else but hurt by a ladder of their own."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.myriad.characters.editing import LARGEST_SIZE
from bot.myriad.fight.roster import enter
from bot.myriad.fight.state import FIGHT, SCENERY
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Hazards")
HARDEST = 20

_MATERIALS = {"glass": 0, "paper": 0, "wood": 1, "wooden": 1, "stone": 2, "iron": 3, "steel": 4}
_SMALLNESS = {"small": 1, "tiny": 2}
_TERMS = Names((word, word) for word in (*_MATERIALS, *_SMALLNESS, "invulnerability", "size"))


def thing(
    scene: Scene, name: str, *, invulnerability: int = 0, size: int = 0, smallness: int = 0
) -> Sheet:
    """Seat an object at the table. Its size adds to the Invulnerability of its material."""
    table = scene.table
    CAST.check_room(table, 1)
    CAST.check_name(table, name)
    natures = ["hardness"] * invulnerability + ["smallness"] * smallness
    return scene.put(
        Sheet(
            id=table.new_id(),
            name=name,
            owner=scene.call.speaker.id,
            hosted=True,
            legacy="object",
            traits={},
            gifts=tuple(OwnedGift(key, Source.LEGACY) for key in natures),
            size=size,
            inanimate=True,
        )
    )


@commands.add(
    "object",
    "NAME [MATERIAL|invulnerability N] [small|tiny|size N]",
    "object Door wood",
    'object "Fuse Box" iron small',
    "object Bulkhead invulnerability 6 size 1",
    host=True,
    completes=lambda _: [entry.name for entry in _TERMS.entries],
)
def make_object(call: Call) -> Reply:
    """Place something that can be attacked: glass, paper, wood, stone, iron or steel.

    `small` is under 50 cm and `tiny` under 10 cm. It is cleared away as spawned characters are.
    """
    scene, words = Scene(call), call.words
    if not words:
        raise Missing("An object needs a name.")
    name = words.whole_word()
    while words and not words.peek(_TERMS):
        name += f" {words.whole_word()}"
    figures: dict[str, int] = {}
    while words:
        term = words.take("a material or a size", _TERMS)
        if term in _MATERIALS:
            figure, value = "invulnerability", _MATERIALS[term]
        elif term in _SMALLNESS:
            figure, value = "smallness", _SMALLNESS[term]
        else:
            most = LARGEST_SIZE if term == "size" else HARDEST
            figure, value = term, words.take_number(f"the {term}", 0, most)
        if figure in figures or {figure, *figures} >= {"size", "smallness"}:
            raise Refusal("An object has one material and one size.", words.span)
        figures[figure] = value
    sheet = scene.put(replace(thing(scene, name[:1].upper() + name[1:], **figures), extra=True))
    hardness = figures.get("invulnerability", 0) + sheet.size
    defence = 4 + 4 * figures.get("smallness", 0)
    if call.table.get(FIGHT):
        enter(scene, [sheet], SCENERY)
    else:
        scene.say(f"It takes {code('damage')} now, and will be in the next fight.")
    scene.lead(f"{bold(sheet.name)}: Invulnerability {hardness}, defence d{defence}.")
    return scene.reply()
