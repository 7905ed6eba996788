"""`clone`: a dead character comes back in a new body, with much to learn again."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.story_powers import Clone
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.scene import Scene
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.parts import Source
from bot.myriad.sheet.sheet import CAST

commands: Commands[Call] = Commands("Healing")
_FOR_A_RETRAINED_GIFT = 5
_KEPT = (Source.LEGACY, Source.CAREER, Source.AUTOMATIC, Source.LENT)


@commands.add("clone")
def clone(call: Call) -> Reply:
    """Return from death as a clone. Each gift not of your Legacy or Career becomes Experience."""
    scene, sheet = Scene(call), CAST.actor(call)
    if not sheet.powers(Clone):
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(sheet.name)} has no clone waiting.")
    if not sheet.gone:
        raise Refusal(f"{bold(sheet.name)} is not dead.")
    if call.table.has(COMBATANTS, sheet.id):
        raise Refusal(f"{bold(sheet.name)} must be out of the fight first.")
    lost = [owned for owned in sheet.gifts if owned.source not in _KEPT]
    kept = (owned for owned in sheet.gifts if owned.source in _KEPT)
    earned = _FOR_A_RETRAINED_GIFT * len(lost)
    starting = [owned.id for owned in lost if owned.source not in (Source.BOUGHT, Source.REWARD)]
    ledger = replace(
        sheet.ledger,
        experience=sheet.ledger.experience + earned,
        retrained=(*sheet.ledger.retrained, *starting),
    )
    reborn = replace(sheet, gifts=tuple(kept), ledger=ledger, statuses=frozenset())
    reborn = replace(reborn, healing=0, detox=0, trials=0, rabies=0)
    scene.put(noted(reborn, f"Returned as a clone: +{earned} Experience"))
    scene.say(f"{bold(sheet.name)} returns as a clone, with {bold(f'{earned} Experience')} more.")
    scene.say(f"Gone: {listed([owned.full_name for owned in lost], most=40)}.")
    scene.say("Each costs 10 to buy back. A new gift needs the Host's consent.")
    return scene.about(sheet)
