"""Setting statuses, heat and charges directly. It costs no action, and minds no turn."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controlled, from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.attack.arms import used
from bot.myriad.catalogue.books import GIFT_NAMES
from bot.myriad.crowd import folded, named_characters
from bot.myriad.fight.conditions import cure, mark
from bot.myriad.fight.state import COMBATANTS, update
from bot.myriad.gifts.charges import confirm_loss, owned_names, set_exhausted
from bot.myriad.gifts.invoking import invoke_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.naming import gift_words, item_names, item_words, take_gift, take_item
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Heat, Status, in_order
from bot.myriad.variants.bullets import with_bullets_spent
from grammar.words import Sign

commands: Commands[Call] = Commands("Bookkeeping")

STATUS_NAMES = Names(
    ((status.label, status) for status in Status),
    {
        "focus": Status.FOCUSED,
        "focussed": Status.FOCUSED,
        "guard": Status.GUARDING,
        "guarded": Status.GUARDING,
        "panic": Status.PANICKED,
        "afraid": Status.PANICKED,
        "prone": Status.DOWN,
        "knocked down": Status.DOWN,
    }.items(),
)
_CLEAR = ("clear", "none")
_HEATS = Names(((heat.value, heat) for heat in Heat), [("cold", Heat.COOL)])


def _status_words(call: Call) -> Iterator[str]:
    yield from everyone(call)
    yield from (status.label for status in Status)


def _edits(words: Reader) -> list[tuple[Status, bool]]:
    edits = []
    while words:
        words.keyword("and")
        first = words.next if words else None
        status = words.take("a status", STATUS_NAMES, signed=True)
        assert first
        # In "+hurt-reeling" the grammar sees one hyphenated word.
        minus = first.sign is Sign.MINUS or words.text((first.start - 1, first.start)) == "-"
        edits.append((status, not minus))
    return edits


@commands.add(
    "status",
    "[NAMES] [clear] +STATUS -STATUS",
    "status Mercenary 1-2 +panicked",
    "status Vex +reeling -focused",
    slash=True,
    completes=_status_words,
)
def status(call: Call) -> Reply:
    """Add or remove statuses, `clear` them all, or show them."""
    scene, words = Scene(call), call.words
    at_a_status = bool(words) and (words.next.sign is not Sign.NONE or words.peek(STATUS_NAMES))
    sheets = named_characters(call, words, exactly=bool(at_a_status))
    if (
        words
        and not (sheets or at_a_status or words.next.key in _CLEAR)
        and not STATUS_NAMES.partial(words.words, 0)
    ):
        words.reject("a character or a status", CAST.names(CAST.all(call.table)), STATUS_NAMES)
    edits = [(each, False) for each in Status] if words.keyword(*_CLEAR) else []
    edits += _edits(words)
    groups: dict[str, list[str]] = {}
    for sheet in sheets or [CAST.actor(call)]:
        for each, wanted in edits:
            controlled(call, sheet)
            sheet = mark(scene, sheet, each) if wanted else cure(scene, sheet, [each])
            combatant = call.table.get(COMBATANTS, sheet.id)
            if each is Status.HIDDEN and wanted and combatant:
                update(call.table, sheet.id, unseen_by=combatant.unseen_by or 1)
        shown = ", ".join(in_order(sheet.shown_statuses)) or "no statuses"
        groups.setdefault(shown, []).append(sheet.name)
    scene.lines += [f"{bold(', '.join(folded(names)))}: {shown}" for shown, names in groups.items()]
    return scene.reply(Privacy.PUBLIC if edits else Privacy.QUIET)


def _names_a_gift(words: Reader, sheet: Sheet) -> bool:
    """A gift's name must be typed in full, and be longer than that of any item."""
    if not words:
        return False
    items = item_names(sheet.items)
    item = items.exact(words.words, words.at)
    if gift := owned_names(sheet).exact(words.words, words.at):
        return item is None or gift[0] > item[0]
    return not (item or items.partial(words.words, words.at)) and words.peek(GIFT_NAMES)


@commands.add("use", "[NAME] ITEM", "use raygun pistol", completes=item_words)
def use(call: Call) -> Reply:
    """Note one use of an item: it heats up, spends a shot, or is used up.

    A gift's name does as `invoke` does.
    """
    scene, sheet = Scene(call), CAST.subject(call)
    if _names_a_gift(call.words, sheet):
        return invoke_for(scene, sheet)
    item = take_item(call.words, sheet)
    if item.fault:
        scene.forbid(sheet, f"'s {item.name} is {item.fault}.", secret=True)
    after = with_bullets_spent(call.table, item, used(item))
    scene.put(with_item(sheet, after))
    notes = [after.heat.value if item.gear.cool_down else "", after.ammunition]
    notes.append(f"{after.count} left" if after.count != item.count else "")
    state = ", ".join(filter(None, notes))
    scene.say(f"{bold(sheet.name)} uses {item.name}{f': {bold(state)}' if state else '.'}")
    return scene.about(sheet)


@commands.add(
    "heat",
    "[NAME] ITEM cool|hot|over-heated",
    "heat raygun pistol cool",
    completes=lambda call: [*item_words(call), *Heat],
)
def heat(call: Call) -> Reply:
    """Set the heat of a Cool-down item."""
    scene, sheet = Scene(call), CAST.subject(call)
    item = take_item(call.words, sheet)
    level = call.words.take("Cool, Hot or Over-Heated", _HEATS)
    if not item.gear.cool_down:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(item.name)} has no Cool-down, so it has no heat.")
    scene.put(with_item(sheet, replace(item, heat=level)))
    scene.say(f"{bold(sheet.name)}'s {item.name} is {bold(level)}.")
    return scene.about(sheet)


def _set_charge(call: Call, *, exhausted: bool) -> Reply:
    scene, sheet = Scene(call), CAST.subject(call)
    places = take_gift(call.words, sheet)
    gift = sheet.gifts[places[0]].gift
    if gift.recharge is None:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(gift.name)} is always on, and never exhausts.")
    due = [at for at in places if sheet.gifts[at].exhausted is not exhausted]
    if not exhausted:
        confirm_loss(scene, sheet, (due or places)[0], "refresh")
    sheet = scene.put(set_exhausted(sheet, due[:1], to=exhausted))
    scene.say(f"{bold(sheet.name)}'s {gift.name} is {_charge(sheet, places, gift.recharge.label)}.")
    return scene.about(sheet)


def _charge(sheet: Sheet, places: Sequence[int], kind: str) -> str:
    spent = sum(sheet.gifts[at].exhausted for at in places)
    if len(places) > 1:
        return f"{bold(f'{spent} of {len(places)} exhausted')} (X: {kind})"
    return f"{bold('exhausted')} (X: {kind})" if spent else bold("charged")


@commands.add("exhaust", "[NAME] GIFT", "exhaust personality", completes=gift_words)
def exhaust(call: Call) -> Reply:
    """Exhaust one copy of a gift."""
    return _set_charge(call, exhausted=True)


@commands.add(
    "refresh", "[NAME] GIFT", "refresh personality", aliases=["unexhaust"], completes=gift_words
)
def refresh(call: Call) -> Reply:
    """Charge one copy of a gift, whatever its kind of recharge."""
    return _set_charge(call, exhausted=False)
