"""One side of a check as it was typed."""

from dataclasses import dataclass, field
from typing import NoReturn

from bot.game.call import Call
from bot.game.cast import controls
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import COMMENT_HINT, Reader
from bot.game.reply import Choice, Refusal
from bot.tristat.campaign import SKILL_GROUPS
from bot.tristat.catalogue.attributes import Attribute
from bot.tristat.catalogue.effects import Source
from bot.tristat.catalogue.skills import SKILL_GROUP_NAMES, SKILLS, Skill, SkillGroup
from bot.tristat.checks.vocabulary import (
    SPECIALISATIONS,
    VOCABULARY,
    Aspect,
    Difficulty,
    Option,
    Specialisation,
    Term,
    own_words,
    specialisations_of,
)
from bot.tristat.levels import level_of
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure, Stat
from grammar.words import Kind, Sign

LARGEST_VALUE = 200
MOST_MODIFIERS = 12
_FILLERS = ("a", "an", "for", "my", "check")
_ROLLED_ELSEWHERE = {
    "attack": f"{code('attack TARGET')} rolls an attack, and {code('roll acv')} the bare check.",
    "dodge": f"{code('dodge')} answers an attack, and {code('roll dcv')} is the bare check.",
    "damage": f"{code('attack TARGET')} rolls the damage when it hits.",
    "initiative": f"The Host's {code('initiative')} rolls for everyone in the fight.",
}


@dataclass(slots=True)
class Wish:
    sheet: Sheet | None
    value: int | None = None
    """A Check Value that was given outright."""
    stats: list[Stat] = field(default_factory=list)
    combat: Figure | None = None
    skill: Skill | SkillGroup | None = None
    specialisation: str = ""
    aspects: list[Aspect] = field(default_factory=list)
    attributes: list[Attribute] = field(default_factory=list)
    difficulty: Difficulty | None = None
    modifiers: list[Source] = field(default_factory=list)
    options: dict[Option, int] = field(default_factory=dict)

    @property
    def from_a_sheet(self) -> bool:
        return bool(self.stats or self.combat or self.skill or self.aspects or self.attributes)

    def attempt_the_same_as(self, other: "Wish") -> None:
        self.stats, self.combat, self.aspects = other.stats, other.combat, other.aspects
        self.skill, self.specialisation = other.skill, other.specialisation

    def read(self, call: Call, words: Reader, until: str | None = None) -> None:
        while words and words.next.key != until:
            if words.next.kind is Kind.NUMBER and not words.at_dice():
                self._read_modifier(words)
            elif words.at_dice():
                _read_dice(call, words)
            elif words.next.key in _FILLERS and words.next.kind is Kind.WORD:
                words.advance()
            else:
                self._add(call, words, self._term(call, words))

    def _read_modifier(self, words: Reader) -> None:
        word = words.next
        hyphen = words.line.text[word.start - 1] == "-" and word.sign is Sign.NONE  # body-2
        if word.sign is Sign.NONE and not hyphen:
            words.advance()
            readings = [f"+{word.key}", f"-{word.key}"]
            readings = readings if self.from_a_sheet or self.value else [f"vs {word.key}"]
            raise Refusal(
                f"A modifier needs its sign, and a Check Value needs {code('vs')}.",
                word.span,
                [Choice(each, words.retyped(word.span, each)) for each in readings],
            )
        amount = words.take_number("a modifier", -LARGEST_VALUE, LARGEST_VALUE)
        if len(self.modifiers) == MOST_MODIFIERS:
            raise Refusal(f"A check can have at most {MOST_MODIFIERS} modifiers.", words.span)
        self.modifiers.append(Source("", -amount if hyphen else amount))

    def _term(self, call: Call, words: Reader) -> Term:
        skill = self.skill if isinstance(self.skill, Skill) and not self.specialisation else None
        names = [SPECIALISATIONS[skill.id], VOCABULARY] if skill else [VOCABULARY]
        if not self.skill and SKILL_GROUPS.of(call.table) == "groups":
            names.append(SKILL_GROUP_NAMES)
        # What is on another's sheet is not for the speaker to name, or to be told of.
        known = self.sheet if self.sheet and controls(call, self.sheet) else None
        if not self.from_a_sheet:
            _refuse_combat(words, known, names)
        if not words.signed(Sign.MINUS) and (term := words.exactly(*names)) is not None:
            return term
        if skill and not skill.for_attribute:
            names.append(_home_made(call, skill, known))
            if words.next.kind is Kind.QUOTED and not any(map(words.peek, names)):
                return Specialisation(skill.id, words.free_text("a Specialisation", 1)[:40])
        if not self.skill:
            names.append(own_words(known))
        return words.take("a Stat, a Skill or a difficulty", *names, hint=COMMENT_HINT)

    def _add(self, call: Call, words: Reader, term: Term) -> None:
        match term:
            case Stat() if term not in self.stats and not self.combat:
                self.stats.append(term)
            case Figure() if not (self.stats or self.combat):
                self.combat = term
            case Skill() | SkillGroup() if not self.skill:
                self.skill = term
            case Specialisation() if not self.specialisation:
                self.skill, self.specialisation = SKILLS[term.skill], term.name
            case Aspect() if term not in self.aspects:
                self.aspects.append(term)
            case Attribute() if term not in self.attributes:
                self.attributes.append(term)
            case Difficulty() if not self.difficulty:
                self.difficulty = term
            case Option() if term not in self.options:
                self.options[term] = _amount(call, words, term)
            case Skill() | SkillGroup():
                raise Refusal(
                    f"A check uses one Skill. For a second that helps, add {code('synergy 1')}.",
                    words.span,
                )
            case _:
                said = bold(words.text(words.span))
                raise Refusal(f"{said} repeats or contradicts an earlier word.", words.span)


def _refuse_combat(words: Reader, known: Sheet | None, terms: list[Names[Term]]) -> None:
    """Point to the command that rolls a weapon, a defence or Initiative."""
    start, arms = words.at, known.attacks if known else ()
    weapons = ((arm.name, _ROLLED_ELSEWHERE["attack"]) for arm in arms)
    elsewhere = Names([*weapons, *_ROLLED_ELSEWHERE.items()])
    found: object = words.exactly(*terms, own_words(known), elsewhere)
    if isinstance(found, str) and found in _ROLLED_ELSEWHERE.values():
        raise Refusal(found, words.span)
    words.at = start


def _home_made(call: Call, skill: Skill, known: Sheet | None) -> Names[Term]:
    """Specialisations that somebody has named for themselves."""
    sheets = [each for each in CAST.all(call.table) if not each.hosted or each is known]
    found = (each for sheet in sheets for each in specialisations_of(sheet))
    return Names((each.name, each) for each in found if each.skill == skill.id)


def _amount(call: Call, words: Reader, option: Option) -> int:
    die = level_of(call.table).die
    if option is Option.SYNERGY:
        return words.take_number("the synergy bonus", 1, die // 2)
    if option is not Option.UNFAMILIAR:
        return 0
    if words.signed(Sign.MINUS) and words.next.kind is Kind.NUMBER:
        return words.take_number("the unskilled penalty", -die, -1)
    bare = words.signed(Sign.NONE) and words.number("The unskilled penalty", 1, die)
    return -(bare or die // 2)


def _read_dice(call: Call, words: Reader) -> None:
    """The table's own two dice may be spelt out."""
    die, signed = level_of(call.table).die, not words.signed(Sign.NONE)
    if words.dice() != (2, die) or signed:
        refuse_dice(call, words)


def refuse_dice(call: Call, words: Reader) -> NoReturn:
    added = f"sum {words.text((words.words[0].start, words.words[-1].end))}"
    only_dice = all(each.kind in (Kind.DICE, Kind.NUMBER) for each in words.words)
    raise Refusal(
        f"A check here is 2d{level_of(call.table).die} against a Check Value, as in "
        f"{code('roll vs 7')}. {code('sum')} adds up any dice.",
        words.span,
        [Choice(added[:80], added)] if only_dice else [],
    )
