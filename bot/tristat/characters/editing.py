"""Reads a list of Stats, Attributes, Defects and Skills, and changes a build to match."""

from enum import Enum, auto
from typing import NoReturn

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal
from bot.tristat.catalogue.attributes import ATTRIBUTE_NAMES, Attribute
from bot.tristat.catalogue.defects import Defect
from bot.tristat.catalogue.gear import GEAR_NAMES, Gear
from bot.tristat.catalogue.skills import Skill, SkillGroup
from bot.tristat.characters import clauses
from bot.tristat.characters.clauses import HIGHEST, Clause, Subject, goes_on, subject_names
from bot.tristat.characters.nesting import Place
from bot.tristat.characters.owning import changed, meant, with_owned, without
from bot.tristat.characters.wording import group_text, owned_text, reach_text, skill_text
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet, Trained
from bot.tristat.terms import Stat
from grammar.words import Kind, name_key

MOST_SKILLS = 80
MOST_SPECIALISATIONS = 12
_WHAT = "a Stat, an Attribute, a Defect or a Skill"
_QUOTES = "Words of your own go in quotes, as in " + code('phobia 2 "rats"') + "."

_POOLS = f"{code('damage')} and {code('heal')} change what is left of it."
_DERIVED = Names(
    {
        "health": f"It comes from Body, Soul and Tough. {_POOLS}",
        "hp": f"It comes from Body, Soul and Tough. {_POOLS}",
        "energy": f"It comes from Mind, Soul and Energy Bonus. {_POOLS}",
        "acv": "It comes from the Stats and Attack Combat Mastery.",
        "dcv": "It comes from the Stats and Defence Combat Mastery.",
    }.items()
)


class Mode(Enum):
    SET = auto()
    RAISE = auto()
    """What is named with no Level goes up by one."""
    REMOVE = auto()


class Editor:
    def __init__(self, call: Call, place: Place, mode: Mode = Mode.SET) -> None:
        self.call, self.words = call, call.words
        self.sheet, self.whole, self.mode = place.sheet, place.whole, mode
        self.said: list[str] = []
        """Each change, in a few words."""
        self._last: Clause | Skill | None = None

    def read(self, until: str = "") -> Sheet:
        """Read to the end of the command, or up to the word `until`."""
        words = self.words
        while not self.said or (words and words.next.key != until):
            if self.said:
                words.keyword("and")
            self._change(self._subject())
        return self.sheet

    def _subject(self) -> Subject:
        words = self.words
        named: Names[Subject] = Names((e.label, e) for e in self.sheet.attributes if e.named)
        if words and words.next.key == "in":
            words.advance()
            hint = "Name it in full, at the end of the command."
            words.reject("a form, an Item of Power or a follower of this character", hint=hint)
        self._refuse_misplaced(named)
        if not (self._last and goes_on(words)):
            return words.take(_WHAT, subject_names(), named, hint=_QUOTES)
        if (found := words.maybe(subject_names(), named)) is None:
            self._reject_after(self._last)
        return found

    def _refuse_misplaced(self, named: Names[Subject]) -> None:
        """Say where gear and derived values are dealt with, since neither is bought here."""
        words, start = self.words, self.words.at
        found: object = words.exactly(subject_names(), named, GEAR_NAMES, _DERIVED)
        if isinstance(found, str) and not isinstance(found, Stat):
            raise Refusal(f"{bold(words.text(words.span))} cannot be set. {found}", words.span)
        if isinstance(found, Gear):
            how = f"Add it with {code('char item add')}, or after {code('with')} in a spawn."
            raise Refusal(f"{bold(found.name)} is gear. {how}", words.span)
        words.at = start

    def _reject_after(self, last: Clause | Skill) -> NoReturn:
        if isinstance(last, Skill):
            what = f"a Specialisation of {last.name}, or anything else to add"
            self.words.reject(what, subject_names(), last.specialisation_names, hint=_QUOTES)
        what = f"an option of {last.entry.name}, or anything else to add"
        try:
            self.words.reject(what, subject_names(), clauses.details_of(last))
        except Refusal as refusal:
            refusal.message += f" {_QUOTES}" * (not last.label)
            raise

    def _change(self, subject: Subject) -> None:
        self._last = subject if isinstance(subject, Skill) else None
        clauses.skip_to_number(self.words)
        barred = not self.whole and self.mode is not Mode.REMOVE
        if barred and isinstance(subject, Stat | Skill | SkillGroup):
            raise Refusal(
                f"{bold(self.sheet.name)} holds only Attributes and Defects. "
                f"To raise a Stat, give it {code('enhanced body')} or the like.",
                self.words.span,
            )
        match subject:
            case Stat():
                self._stat(subject)
            case Skill() | SkillGroup():
                self._skill(subject)
            case Owned():
                self._owned(Clause(subject.entry, label=subject.label))
            case Attribute() | Defect():
                self._owned(Clause(subject))
            case (entry, option):
                clause = Clause(entry)
                clauses.take_option(self.words, clause, option)
                if entry.picks and self.words.number(option.name, 1, 1):
                    clause.options[option.id] = 1
                self._owned(clause, alone=entry.picks)

    def _stat(self, stat: Stat) -> None:
        if self.mode is Mode.REMOVE:
            raise Refusal(f"A Stat cannot be removed. Change it with {code('char set')}.")
        words, stats = self.words, self.sheet.stats
        if self.mode is Mode.RAISE and not (words and words.next.kind is Kind.NUMBER):
            value = min(stats[stat] + 1, HIGHEST)
        else:
            value = words.take_number(stat.label, 1, HIGHEST)
        self.sheet = replace(self.sheet, stats=replace(stats, **{stat.value: value}))
        self.said.append(f"{stat.label} {value}")

    def _owned(self, clause: Clause, *, alone: bool = False) -> None:
        if not alone:
            self._last = clauses.read_clause(self.words, clause, self.sheet)
        entry, removing = clause.entry, self.mode is Mode.REMOVE or clause.level == 0
        old = meant(self.sheet, clause, loosely=removing)
        if removing:
            return self._remove(old, clause)
        open_price = isinstance(entry, Attribute) and entry.open_price
        if clause.cost is not None and not (open_price or self.call.is_host):
            self.call.forbid(f"Only the Host can reprice {bold(entry.name)}.", self.sheet.name)
        bare = clause.level is None and not clause.pmvs
        if old and self.mode is Mode.RAISE and bare and set(clause.options) <= {old.kind}:
            clause.level = min(old.level + 1, HIGHEST)
        return self._keep(old, changed(old, clause))

    def _keep(self, old: Owned | None, owned: Owned) -> None:
        if old and (old.key != owned.key or not owned.level):
            self.sheet = without(self.sheet, old)
        if owned.level:
            self.sheet, reach = with_owned(self.sheet, owned), reach_text(owned)
            self.said.append(owned_text(self.sheet, owned) + f": {reach}" * bool(reach))
        else:
            self.said.append(f"No {owned.name}")

    def _remove(self, old: Owned | None, clause: Clause) -> None:
        """Take off the options that are named, or else the whole of it."""
        options = [key for key in clause.options if not old or key != old.kind]
        lacking = [
            clause.entry.offered[key].name for key in options if not old or key not in old.options
        ]
        if old is None or lacking:
            name = lacking[0] if lacking else f"{clause.entry.name} {clause.label}".strip()
            raise Refusal(f"{bold(self.sheet.name)} has no {bold(name)}.")
        if clause.level or any(clause.pmvs.values()):
            raise Refusal(f"To lower a Level or a Rank, use {code('char set')}.")
        if options:
            return self._keep(
                old, changed(old, Clause(old.entry, options=dict.fromkeys(options, 0)))
            )
        linked = [each.entry.name for each in self.sheet.defects if each.linked == old.key]
        self.sheet = without(self.sheet, old)
        self.said += [f"No {name}" for name in (old.name, *linked)]
        return None

    def _level_and_specialisations(self, entry: Skill | SkillGroup) -> tuple[int | None, list[str]]:
        words, level, named = self.words, None, list[str]()
        while words and (
            goes_on(words) or clauses.in_brackets(words) or words.next.kind is Kind.NUMBER
        ):
            if words.next.kind is Kind.NUMBER and level is None:
                level = words.take_number(entry.name, 0, HIGHEST)
            elif isinstance(entry, SkillGroup) or (entry.for_attribute and named):
                break
            elif entry.for_attribute:
                named.append(words.take("an Attribute", ATTRIBUTE_NAMES).id)
            elif found := clauses.take_detail(
                words, entry.specialisation_names
            ) or clauses.take_label(words):
                named.append(entry.specialisation_names.get(found) or found)
            else:
                break
        if isinstance(entry, Skill) and entry.for_attribute and not named:
            raise Refusal(f"Say which Attribute, as in {code(f'{entry.name.lower()} 2 flight')}.")
        return level, named

    def _skill(self, entry: Skill | SkillGroup) -> None:
        level, named = self._level_and_specialisations(entry)
        single, keys = isinstance(entry, Skill), set(map(name_key, named))
        had = list(self.sheet.skills if single else self.sheet.groups)
        apart = isinstance(entry, Skill) and entry.repeats and bool(named)
        fits = (e for e in had if not apart or keys & set(map(name_key, e.specialisations)))
        old = next((each for each in fits if each.id == entry.id), None)
        known = {name_key(each): each for each in (old.specialisations if old else ())}
        if self.mode is Mode.REMOVE:
            if level:
                raise Refusal(f"To lower a Level, use {code('char set')}.")
            if old is None or not keys <= known.keys():
                name = " ".join([entry.name, *named])
                raise Refusal(f"{bold(self.sheet.name)} has no {bold(name)}.")
            level = old.level if named and not apart else 0
            known = {key: each for key, each in known.items() if key not in keys}
        else:
            raising = self.mode is Mode.RAISE and keys <= known.keys()
            if level is None:
                level = min(old.level + raising, HIGHEST) if old else 1
            known |= {name_key(each): each for each in named}
        new = Trained(entry.id, level, tuple(known.values()))
        had = [new if each is old else each for each in had] if old else [*had, new]
        if len(had) > MOST_SKILLS or len(known) > MOST_SPECIALISATIONS:
            raise Refusal(
                f"A sheet can have at most {MOST_SKILLS} Skills, "
                f"each with at most {MOST_SPECIALISATIONS} Specialisations."
            )
        kept = tuple(each for each in had if each.level)
        self.sheet = (
            replace(self.sheet, skills=kept) if single else replace(self.sheet, groups=kept)
        )
        self.said.append(
            (skill_text if single else group_text)(new) if level else f"No {entry.name}"
        )
