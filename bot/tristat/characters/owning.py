"""Puts an Attribute or a Defect on a sheet, changes it, or takes it off."""

from msgspec.structs import replace

from bot.game.markup import bold, code, listed
from bot.game.reply import Refusal
from bot.tristat.catalogue.attacks import Ability
from bot.tristat.catalogue.attributes import Attribute
from bot.tristat.catalogue.defects import Defect
from bot.tristat.characters.clauses import Clause
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet, Stats

MOST_OWNED = 60


def _shelf(sheet: Sheet, entry: Attribute | Defect) -> tuple[Owned, ...]:
    return sheet.attributes if isinstance(entry, Attribute) else sheet.defects


def meant(sheet: Sheet, clause: Clause, *, loosely: bool = False) -> Owned | None:
    """The one already on the sheet that a clause is about."""
    said = Owned(clause.entry.id, 1, clause.label, clause.options, linked=clause.linked)
    namesakes = [each for each in _shelf(sheet, clause.entry) if each.id == said.id]
    if same := [each for each in namesakes if each.key == said.key]:
        return same[0]
    fitting = [
        each
        for each in namesakes
        if (each.kind == said.kind or (not said.kind and (loosely or clause.entry.choose)))
        and said.linked in ("", each.linked)
        and said.label.casefold() in ("", each.label.casefold())
    ]
    if len(fitting) > 1:
        names = [each.label or each.kind or each.linked.partition(":")[0] for each in fitting]
        raise Refusal(f"Say which {bold(clause.entry.name)}: {listed(names, 'or')}.")
    return fitting[0] if fitting else None


def changed(old: Owned | None, clause: Clause) -> Owned:
    entry, offered = clause.entry, clause.entry.offered
    required = entry.required if isinstance(entry, Attribute) else ()
    owned = old or Owned(entry.id, pmvs=dict.fromkeys(required, 1))
    groups = {offered[key].group for key, times in clause.options.items() if times} - {""}
    kept = {key: n for key, n in owned.options.items() if offered[key].group not in groups}
    options = {key: times for key, times in (kept | clause.options).items() if times}
    skill, specialisation = clause.skill or (owned.skill, owned.specialisation)
    owned = replace(
        owned,
        level=clause.level or owned.level,
        label=clause.label or owned.label,
        options=options,
        pmvs={pmv: rank for pmv, rank in (owned.pmvs | clause.pmvs).items() if rank},
        cost=owned.cost if clause.cost is None else clause.cost,
        linked=clause.linked or owned.linked,
        one_identity=clause.one_identity or owned.one_identity,
        skill=skill,
        specialisation=specialisation,
        focus=(clause.focus or owned.focus) if Ability.MIND_OR_SOUL in options else None,
        resisted_by=clause.resisted_by or owned.resisted_by,
    )
    if isinstance(entry, Attribute) and entry.picks and clause.level is None and clause.options:
        freed = max(old.slots - owned.slots, 0) if old else 0
        owned = replace(owned, level=max(owned.level - freed, owned.slots))
    _check_complete(owned)
    return owned


def _check_complete(owned: Owned) -> None:
    entry, chosen = owned.entry, [option for option, _ in owned.chosen]
    if entry.choose and all(option.group != entry.choose for option in chosen):
        names = [each.name for each in entry.offered.values() if each.group == entry.choose]
        raise Refusal(f"{bold(entry.name)} needs one of {listed(names, 'or', 21)}.")
    for each in (entry, *chosen):
        if each.subject and not owned.label:
            example = code(f'{each.name.lower()} "fire"')
            raise Refusal(f"Say in quotes what {bold(each.name)} is about, as in {example}.")
    if isinstance(entry, Defect) and entry.linked and not owned.linked:
        example = code(f"{entry.name.lower()} {entry.step} on flight")
        raise Refusal(f"{bold(entry.name)} limits one Attribute. Say which, as in {example}.")


def with_owned(sheet: Sheet, owned: Owned) -> Sheet:
    """Add it, or put it in the place of the one with its key."""
    shelf = {each.key: each for each in _shelf(sheet, owned.entry)} | {owned.key: owned}
    if len(shelf) > MOST_OWNED:
        raise Refusal(f"A sheet can have at most {MOST_OWNED} Attributes, and as many Defects.")
    if isinstance(owned.entry, Defect):
        return replace(sheet, defects=tuple(shelf.values()))
    builds = dict(sheet.builds)
    if owned.nest:
        build = builds.get(owned.key) or Sheet(id=0, name="", stats=Stats(1, 1, 1))
        builds[owned.key] = replace(build, name=owned.name)
    return replace(sheet, attributes=tuple(shelf.values()), builds=builds)


def without(sheet: Sheet, owned: Owned) -> Sheet:
    """Its nested build and the Defects that are linked to it go too."""
    return replace(
        sheet,
        attributes=tuple(each for each in sheet.attributes if each.key != owned.key),
        defects=tuple(each for each in sheet.defects if owned.key not in (each.key, each.linked)),
        builds={key: build for key, build in sheet.builds.items() if key != owned.key},
    )
