"""`char export` and `char import`."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.markup import listed
from bot.game.records import Draft
from bot.game.reply import Reply
from bot.game.transfer import Arrival, Transfer, ask_for_a_file, text_of
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.characters.making import introduce
from bot.tristat.characters.nesting import built_as, followers, nested
from bot.tristat.fight.roster import withdraw
from bot.tristat.fight.state import COMBATANTS
from bot.tristat.files.reading import read_character
from bot.tristat.files.writing import written
from bot.tristat.gear.inventory import objections
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet


def _for_the_host(sheet: Sheet) -> Iterator[str]:
    """What a player could not have put on a sheet alone."""
    if sheet.background or sheet.advancement or sheet.skill_advancement:
        yield "awarded points"
    for build in (sheet, *(place.sheet for place in nested(sheet))):
        for owned in build.attributes:
            if owned.cost is not None and not ATTRIBUTES[owned.id].open_price:
                yield f"the price of {owned.name}"
    yield from (item.name for item in sheet.items if any(objections(sheet, item)))


def _introduce(call: Call, sheet: Sheet, name: str) -> Reply:
    reply = introduce(Scene(call), sheet, name)
    if call.is_host or not (unusual := [*_for_the_host(sheet)]):
        return reply
    return replace(reply, text=f"{reply.text}\nFor the Host to check: {listed(unusual)}.")


def _hand_over(table: Draft, old: Sheet, new: Sheet) -> None:
    """Followers stay, as the new sheet builds them. Those that it lacks go with the old one."""
    for key, build in new.builds.items():
        for each in followers(table, old, key):
            CAST.put(table, replace(built_as(each, build), master=new.id, hosted=new.hosted))


_TRANSFER = Transfer(
    CAST,
    Arrival[Sheet],
    written,
    _introduce,
    is_fighting=lambda table, character: table.has(COMBATANTS, character),
    hand_over=_hand_over,
    withdraw=withdraw,
)
commands = _TRANSFER.commands


@commands.add("char import", "FILE", "char import", aliases=["import"], uploads=True, look=True)
def import_character(call: Call) -> Reply:
    """Import an exported character: attach the file, or paste it."""
    call.finish()
    if call.upload is None:
        return ask_for_a_file(call)
    return _TRANSFER.receive(call, read_character(text_of(call.upload)))
