"""`spawn`, and the list of creatures that it knows."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import ENEMIES, numbered_on
from bot.game.markup import bold, code, listed
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.catalogue.books import BLOCKS, RANKS, TEMPLATES, UPGRADES
from bot.myriad.catalogue.origins import Creature
from bot.myriad.crowd import folded, roll_call, some_characters
from bot.myriad.enemies.reading import Squad
from bot.myriad.fight.extras import clear_old_extras
from bot.myriad.fight.initiative import offer_initiative
from bot.myriad.fight.roster import enter, read_side, withdraw
from bot.myriad.fight.state import FIGHT
from bot.myriad.host.hiding import lie_in_wait, take_hidden
from bot.myriad.host.offstage import in_secret
from bot.myriad.host.villains import read_recruits, recruit_words
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Characters")


@commands.add(
    "spawn",
    "[COUNT] [CLASS] LEGACY CAREER | CREATURE [UPGRADES] [size N] [with GIFTS] [named NAME]"
    " [side SIDE] [hidden]",
    "spawn elite troodon outlaw named Grix",
    "spawn 4 elite troodon outlaws veteran with toughness named Reaver",
    "spawn 3 d-wolves",
    "spawn 2 elite human outlaws named Sniper hidden",
    "spawn 2 typical human mercenary",
    host=True,
    slash=True,
    completes=recruit_words,
)
def spawn(call: Call) -> Reply:
    """Make numbered enemies, or other minor characters.

    They are people or creatures, and Typical, Elite, Enforcer or Supernaut.
    They join the fight, or the next one. Unless you edit them, they are cleared away when another
    fight is set up. `creatures` lists the creatures and the upgrades. A kept villain needs only
    their name. With `hidden`, only Hosts know of them until they attack or you `reveal` them.
    """
    if take_hidden(call.words):
        with in_secret():
            return lie_in_wait(call, read_recruits(call), read_side(call) or ENEMIES)
    scene, squad, side = Scene(call), read_recruits(call), read_side(call)
    if not call.table.get(FIGHT):
        clear_old_extras(scene)
    sheets = muster(scene, squad)
    if call.table.get(FIGHT):
        enter(scene, sheets, side or ENEMIES)
        offer_initiative(scene)
    elif side:
        raise Refusal(f"Sides belong to a fight. Begin one with {code('fight start')}.")
    else:
        scene.lead(
            f"{bold(listed(folded(sheet.name for sheet in sheets)))} will join the next fight."
        )
    return scene.reply()


@commands.add(
    "dismiss", "NAMES", "dismiss Mercenaries", aliases=["despawn"], host=True, completes=everyone
)
def dismiss(call: Call) -> Reply:
    """Take spawned characters off the table, and out of any fight."""
    sheets = some_characters(call)
    for sheet in sheets:
        if not (sheet.hosted and sheet.extra):
            raise Refusal(
                f"{bold(sheet.name)} is here to stay. {code('leave')} takes them out of a fight, "
                f"and {code('char delete')} off the table."
            )
    withdraw(call, *(sheet.id for sheet in sheets))
    for sheet in sheets:
        call.table.put(CAST.shelf, sheet.id, None)
    return Reply(f"{roll_call(sheets, 'is', 'are')} dismissed. {code('undo')} brings them back.")


def muster(scene: Scene, squad: Squad) -> list[Sheet]:
    """Seat a squad at the table, numbered on from any namesakes."""
    table, owner = scene.table, scene.call.speaker.id
    CAST.check_room(table, squad.members)
    return [
        scene.put(replace(squad.sheet, id=table.new_id(), name=name, owner=owner))
        for name in _names(scene.call, squad)
    ]


def _names(call: Call, squad: Squad) -> list[str]:
    taken = (sheet.name for sheet in CAST.all(call.table))
    names = numbered_on(taken, squad.stem, squad.members) if squad.numbered else [squad.stem]
    for name in {names[0], names[-1]}:
        CAST.check_name(call.table, name)
    return names


def _sized(kind: Creature) -> str:
    return f"{kind.name} (+{kind.size})" if kind.size else kind.name


@commands.add("creatures", aliases=["menagerie", "monsters", "bestiary"], host=True, look=True)
def creatures(call: Call) -> Reply:
    """List the stat blocks, templates and upgrades that you can `spawn`."""
    lists = {
        rank.name: sorted(_sized(block) for block in BLOCKS.values() if block.rank == rank.id)
        for rank in RANKS.values()
    }
    lists["Templates, at any class"] = sorted(map(_sized, TEMPLATES.values()))
    lists["Upgrades"] = [upgrade.name for upgrade in UPGRADES.values()]
    lines = [f"{bold(heading)} {', '.join(names)}" for heading, names in lists.items()]
    lines.append(f"Sizes are in brackets. {code('lookup hawk')} shows one.")
    return Reply("\n".join(lines), privacy=Privacy.QUIET)
