"""A career or a legacy in one line. It becomes one of the table's home-made entries."""

import re
from unicodedata import normalize

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, typed
from bot.game.names import Names
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.books import CAREERS, LEGACIES
from bot.myriad.catalogue.homebrew import Homebrew, gift_name, homebrew_at
from bot.myriad.catalogue.origins import Career, Gift, GiftLabel, Legacy, LegacyTrait
from bot.myriad.characters.editing import SKILL_NAMES, gift_words_at
from bot.myriad.homebrew.keeping import adopt
from bot.myriad.homebrew.limits import LONGEST_NAME
from bot.myriad.terms import BASIC_TRAITS, SKILLS
from bot.myriad.variants.settings import CUSTOM_CAREERS, CUSTOM_LEGACIES, require

commands: Commands[Call] = Commands("Characters")

_SKILLS, _GIFTS = 3, 2
_NOT_FOR_A_CAREER = frozenset({GiftLabel.MAJOR, GiftLabel.MONSTROUS, GiftLabel.SECRET})


def _parts(call: Call) -> list[str]:
    return [*(skill.title() for skill in SKILLS), *gift_words_at(call)]


def _read_name(call: Call) -> tuple[str, str]:
    """The id and the name, which goes on to a colon if there is one."""
    words, brew = call.words, homebrew_at(call.table)
    if not words:
        raise Missing("That needs a name, three skills and two gifts.")
    colon = call.line.text.find(":", words.next.start, call.line.end)
    name = words.free_text("a name", max(1, sum(word.start < colon for word in words.words)))
    key = "-".join(re.findall("[a-z0-9]+", normalize("NFKD", name).lower()))
    if not key[:1].isalpha() or max(len(name), len(key)) > LONGEST_NAME:
        rule = f"The name must begin with a letter from A to Z, and have at most {LONGEST_NAME}."
        raise Refusal(rule, words.span)
    if any(key in shelf for shelf in brew.shelves.values()):
        raise Refusal(f"This table already has {bold(name)}.", words.span)
    return key, name[0].upper() + name[1:]


def _read_parts(call: Call) -> tuple[tuple[str, ...], list[Gift]]:
    vocabularies: list[Names[object]] = [SKILL_NAMES, homebrew_at(call.table).gift_names]
    parts: list[object] = []
    while call.words:
        call.words.keyword("and", "with")
        parts.append(call.words.take("a skill or a gift", *vocabularies))
    skills = tuple(part for part in parts if isinstance(part, str))
    gifts = [part for part in parts if isinstance(part, Gift)]
    if not (len(skills) == len(set(skills)) == _SKILLS and len(gifts) == _GIFTS):
        raise Missing("That needs three different skills and two gifts.")
    if gifts[0] == gifts[1] and not gifts[0].repeatable:
        raise Refusal(f"{bold(gifts[0].name)} can be taken only once.")
    for gift in gifts:
        if gift.automatic:
            raise Refusal(f"{bold(gift.name)} does not come from a career or a legacy.")
        for group in gift.needs:
            if all(each.id not in group for each in gifts):
                needed = listed([gift_name(key) for key in group], "or", 3)
                call.forbid(f"{bold(gift.name)} needs {needed} as the other gift.")
    return skills, gifts


def _added(name: str, skills: tuple[str, ...], gifts: list[Gift], origins: str) -> Reply:
    parts = f"{listed([s.title() for s in skills])}; {listed([gift.name for gift in gifts])}"
    return Reply(f"Added {bold(name)}: {parts}.\nPlay one with {code(f'char new NAME {origins}')}.")


@commands.add(
    "custom career",
    "NAME: 3 SKILLS, 2 GIFTS",
    "custom career Storm Chaser: observation transport endurance, danger sense, survival",
    completes=_parts,
)
def custom_career(call: Call) -> Reply:
    """Make up a career, if the table has `custom careers` on. Neither gift can be Major."""
    require(call, CUSTOM_CAREERS)
    (key, name), (skills, gifts) = _read_name(call), _read_parts(call)
    for gift in gifts:
        if labels := sorted(gift.labels & _NOT_FOR_A_CAREER):
            call.forbid(f"{bold(gift.name)} is {labels[0].label}, so it is not for a career.")
        if gift.needs_legacy:
            call.forbid(f"{bold(gift.name)} belongs to one legacy, so it is not for a career.")
    career = Career(
        id=key,
        name=name,
        skills=skills,
        gifts=tuple(gift.id for gift in gifts),
        traits=tuple(BASIC_TRAITS),
        picks=CAREERS["laborer"].picks,
    )
    adopt(call.table, Homebrew(career={key: career}))
    return _added(name, skills, gifts, f"human {typed(name)}")


@commands.add(
    "custom legacy",
    "NAME: 3 SKILLS, 2 GIFTS",
    "custom legacy Mothkin: athletics evasion observation, hovering, natural armor",
    completes=_parts,
)
def custom_legacy(call: Call) -> Reply:
    """Make up a legacy, if the table has `custom legacies` on. Its gifts can be Monstrous."""
    require(call, CUSTOM_LEGACIES)
    (key, name), (skills, gifts) = _read_name(call), _read_parts(call)
    legacy = Legacy(
        id=key,
        name=name,
        traits=(LegacyTrait("Legacy", skills),),
        gifts=tuple(gift.id for gift in gifts),
        upbringing=LEGACIES["human"].upbringing,
    )
    adopt(call.table, Homebrew(legacy={key: legacy}))
    return _added(name, skills, gifts, f"{typed(name)} soldier")
