"""Allies, irregulars and pets: characters that a gift brings to the table."""

from itertools import count

from msgspec.structs import replace

from bot.dice.die import Die, Outcome
from bot.game.markup import bold, code, listed, typed
from bot.game.reply import Reply
from bot.myriad.catalogue import books
from bot.myriad.catalogue.companion_powers import Ally, Gang, Pet
from bot.myriad.catalogue.homebrew import homebrew_at
from bot.myriad.crowd import folded
from bot.myriad.fight.bonds import companions
from bot.myriad.fight.roster import enter, withdraw
from bot.myriad.fight.state import COMBATANTS, update
from bot.myriad.fight.turns import act
from bot.myriad.gifts.invoking import invoked
from bot.myriad.rolls.attempt import PROGRESS_PER_SUCCESS, Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene
from bot.myriad.sheet.creation import creature, minor_character
from bot.myriad.sheet.parts import Bond, Order, Orders
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose, Status

_OF_THE_MASTERS_NAME = 20
_TYPICAL = books.RANKS["typical"]


def free_name(scene: Scene, stem: str, first: int = 0) -> str:
    """The stem itself, or with the lowest number from `first` on that nobody has."""
    taken = CAST.names(CAST.all(scene.table))
    names = (
        f"{stem} {number}" if number else stem for number in count(first) if first or number != 1
    )
    return next(name for name in names if not taken.get(name))


def read_name(scene: Scene, master: Sheet, kind: str) -> str:
    words = scene.call.words
    if words.keyword("named", "called"):
        return words.free_text("a name")
    return free_name(scene, f"{master.name[:_OF_THE_MASTERS_NAME].strip()}'s {kind}")


def bring(scene: Scene, master: Sheet, sheet: Sheet, name: str, bond: Bond) -> Sheet:
    """The Host runs it, unless its master leads it."""
    CAST.check_name(scene.table, name)
    CAST.check_room(scene.table, 1)
    hosted = master.hosted or not bond.led
    sheet = replace(sheet, id=scene.table.new_id(), name=name, bond=bond, extra=False)
    sheet = scene.put(replace(sheet, owner=master.owner, hosted=hosted))
    if combatant := scene.table.get(COMBATANTS, master.id):
        enter(scene, [sheet], combatant.side)
    return scene.fresh(sheet)


def dismiss(scene: Scene, sheet: Sheet) -> None:
    withdraw(scene.call, sheet.id)
    scene.table.put(CAST.shelf, sheet.id, None)


def companion_of(scene: Scene, master: Sheet, gift: str) -> Sheet | None:
    return next(iter(companions(scene.table, master.id, gift)), None)


def _refuse_another(scene: Scene, master: Sheet, present: Sheet | None) -> None:
    if present:
        lost = f"has lost {present.name}, and must {code('retrain')} the gift."
        scene.forbid(master, lost if present.gone else f"already has {present.name}.")


@invoked(Ally)
def _befriend(scene: Scene, master: Sheet, at: int, _: Ally) -> Reply:
    words, gift = scene.call.words, master.gifts[at].id
    _refuse_another(scene, master, companion_of(scene, master, gift))
    legacy = words.take("the ally's legacy, like human", homebrew_at(scene.table).legacy_names)
    career = words.take("the ally's career, like mercenary", homebrew_at(scene.table).career_names)
    raised = words.maybe(books.UPBRINGING_NAMES) or books.UPBRINGINGS[legacy.upbringing]
    sheet = replace(minor_character(_TYPICAL, legacy, career), upbringing=raised.id)
    ally = bring(scene, master, sheet, read_name(scene, master, "Ally"), Bond(master.id, gift))
    scene.lead(f"{bold(ally.name)} is {bold(master.name)}'s ally, played by the Host.")
    return scene.reply()


@invoked(Gang)
def _muster(scene: Scene, master: Sheet, _: int, __: Gang) -> Reply:
    wish = read_modifiers(scene, master)
    wish.dice += (Die(8, "Ally"),)
    tell(scene, try_for(scene, wish, Purpose.MUSTER, "musters irregulars"))
    return scene.reply()


@consequence_of(Purpose.MUSTER)
def _mustered(scene: Scene, attempt: Attempt, _: Attempt | None) -> None:
    """They take the place of any that were mustered before."""
    master, names = scene.sheet(attempt.mine.character), []
    for at, gang in master.powers(Gang)[:1]:
        bond = Bond(master.id, master.gifts[at].id)
        for old in companions(scene.table, master.id, bond.gift):
            dismiss(scene, old)
        sheet = minor_character(_TYPICAL, books.LEGACIES[gang.legacy], books.CAREERS[gang.career])
        for _each in range(attempt.result.won):
            names.append(bring(scene, master, sheet, free_name(scene, "Irregular", 1), bond).name)
    scene.say(f"Following {master.name}: {bold(listed(folded(names)) or 'nobody')}")


@invoked(Pet)
def _call(scene: Scene, master: Sheet, at: int, power: Pet) -> Reply:
    gift, kind = master.gifts[at].id, books.CREATURES[power.creature]
    pet = companion_of(scene, master, gift)
    if pet and power.rebuilt and pet.gone:
        wish = read_modifiers(scene, master)
        deed = f"spends an hour rebuilding {pet.name}"
        attempt = try_for(scene, wish, Purpose.REBUILD, deed, about=[pet.id])
        tell(scene, replace(attempt, spent=pet.healing))
        return scene.reply()
    if pet and not pet.helpless and scene.table.has(COMBATANTS, pet.id):
        act(scene, master, Action.CONTROL)
        update(
            scene.table, pet.id, follows=master.id if scene.table.has(COMBATANTS, master.id) else 0
        )
        scene.lead(f"{bold(master.name)} calls {bold(pet.name)} to heel.")
        return scene.reply()
    _refuse_another(scene, master, pet)
    sheet = replace(creature(kind), orders=Orders(defence=Order.DODGE))
    pet = bring(
        scene, master, sheet, read_name(scene, master, "Pet"), Bond(master.id, gift, led=True)
    )
    scene.lead(f"{bold(pet.name)} is {bold(master.name)}'s {kind.name}.")
    scene.say(f"{code(f'as {typed(pet.name)} ...')} gives it an order, for a Control action.")
    return scene.reply()


@consequence_of(Purpose.REBUILD)
def _rebuilt(scene: Scene, attempt: Attempt, _: Attempt | None) -> None:
    pet, result = scene.sheet(attempt.about[0]), attempt.result
    progress = attempt.spent + PROGRESS_PER_SUCCESS * result.won
    if result.outcome is Outcome.BOTCH:
        progress = 0
    if progress >= 100:
        scene.put(replace(pet, statuses=frozenset(), healing=0))
        scene.say(f"{pet.name} is {bold('rebuilt')}.")
    else:
        statuses = pet.statuses if pet.gone else frozenset({Status.DEAD})
        scene.put(replace(pet, statuses=statuses, healing=progress))
        scene.say(f"Progress: {attempt.spent}% → {bold(f'{progress}%')}")


def waver(scene: Scene, irregular: Sheet, bond: Bond) -> None:
    """Said once, since they may be talked into staying."""
    shaken = irregular.has(frozenset({Status.PANICKED, Status.INJURED})) and not irregular.helpless
    if shaken is not bond.shaken:
        scene.put(replace(irregular, bond=replace(bond, shaken=shaken)))
        if shaken and scene.table.has(COMBATANTS, irregular.id):
            scene.say(f"{bold(irregular.name)} flees, unless convinced to stay.")
            scene.offer(irregular, f"{irregular.name} flees", "leave")
