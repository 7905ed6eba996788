"""A mistake in a home-made file is named, and changes nothing."""

import random
import re
from contextlib import suppress

import pytest

from bot.game.reply import Refusal
from bot.myriad.homebrew.checking import faults
from bot.myriad.homebrew.reading import read_homebrew
from bot.myriad.homebrew.writing import written
from bot.terminal import door

FIRST_POWER = 'hook = "dice", dice = [8], when.skills = ["observation"]'
POWERS = {
    'hook = "reroll", use = "claim", exhausts = true, times = 1000000000': "times must be from 1",
    f'hook = "dice", dice = {[8] * 13}': "powers.1.dice can list at most 12",
    f'hook = "dice", dice = {[8] * 11}': "at most 10 dice",
    'hook = "dice", dice = [7]': "powers.1.dice.1 cannot be 7. It can be 4, 6, 8, 10 or 12",
    'hook = "dice", dice = "d8"': "powers.1.dice must be a list in [ ], not text in quotes",
    'hook = "dice", dise = [8]': "no key powers.1.dise. Did you mean dice?",
    'hook = "dice", dice = [8], when.rolls = ["atack"]': "Did you mean attack?",
    'hook = "dice", dice = [8], use = "claim"': "in powers.1, exhausts must be true",
    'hook = "dice", add = ["ldum"]': '"ldum" in add',
    'hook = "dice", dice = [8], replaces = ["aim", "guard"]': "cannot have replaces",
    'hook = "trial", deed = "x", roll = ["mind"], purpose = "repair"': "purpose must be gift",
    'hook = "dice"': "there must be dice",
    'hook = "absorb", points = 1, use = "story"': "use must be always or claim",
    'hook = "pet", creature = "dragon"': "powers.1.hook cannot be pet",
    'hook = "modify", change.cover = 3': "powers.1.change.cover must be the sides of a die",
    'hook = "flag", rule = "rally-advises"': "rule cannot be rally-advises",
    "dice = [8]": "powers.1.hook is missing",
}
MISTAKES = [
    *((FIRST_POWER, power, "[gift.sharp-eyes]", cause) for power, cause in POWERS.items()),
    ('"Sharp Eyes"', '"Luck"', "[gift.sharp-eyes]", '"Luck" in name already means'),
    ('"Sharp Eyes"', '"favor"', "[gift.sharp-eyes]", "already means"),
    ('"Sharp Eyes"', '"@everyone"', "[gift.sharp-eyes]", "must be words"),
    ('"Sharp Eyes"', '"d8"', "[gift.sharp-eyes]", "must be words"),
    ('"Sharp Eyes"', '"Beekeeping"', "[gift.sharp-eyes]", "taken by [gift.beekeeping]"),
    ("[gift.beekeeping]", "[gift.veteran]", "[gift.veteran]", "in its id already means"),
    ('"specialty"', '"speciality"', "[gift.beekeeping]", "There is no template speciality"),
    ('"craft", "endurance"', '"crafts", "endurance"', "[career.beekeeper]", "Did you mean craft?"),
    ('"mind", "will", ', '"mind", ', "[career.beekeeper]", "traits must list"),
    ('"holdout-pistol"', '"laser"', "[career.beekeeper]", '"laser" in gear is not an item'),
    ('"primitive"', '"hive"', "[legacy.vespid]", '"hive" in upbringing'),
    (
        'gift = "venom-barb"',
        'gift = "luck"',
        "[attack.sting]",
        "gift must be the id of a home-made",
    ),
    ("damage = 2", "damage = 9999", "[attack.sting]", "effect.damage must be from -20 to 20"),
    ('hands = "none"', "shots = 3", "[attack.sting]", "cannot have shots"),
    ("[career.beekeeper]", "[job.beekeeper]", "job", "out of place"),
    ('"Vespid"', "“Vespid”", "not TOML", "straight quotes"),
    ('"Vespid"', "[" * 900, "Nothing", "is added"),
    ('"Vespid"', "9" * 5000, "Line", "at most 1,000 characters"),
]


@pytest.mark.parametrize(("right", "wrong", "entry", "cause"), MISTAKES, ids=lambda x: x[:24])
async def test_a_mistake_is_named(store, send, examples, right, wrong, entry, cause):
    before = await store.load(door.PLACE.own_table)
    refused = await send(examples.replace(right, wrong))
    assert not refused.ok
    assert entry in refused.text
    assert cause in refused.text
    assert await store.load(door.PLACE.own_table) == before


@pytest.mark.parametrize("name", ["Zoe\u0308’s Knack", "龍の目", "तीर", "Mk 2-B"])
async def test_a_name_may_be_in_any_script(table, send, name):
    assert (await send(f'[gift.odd-one]\nname = "{name}"')).ok
    await table.say("@ann char new Kit human soldier")
    assert "gains" in (await table.say(f"@ann char gift add {name}")).text


async def test_a_table_holds_a_hundred_entries(send):
    assert (await send("".join(f'[gift.knack-{n}]\nname = "Knack {n}"\n' for n in range(100)))).ok
    assert "at most 100" in (await send('[gift.idle]\nname = "Idle"')).text


async def test_text_from_a_file_cannot_pose_as_formatting(table, send):
    await send('[gift.idle]\nname = "Idle"\nsummary = "\\u0006hal\\u0007 {0} $x\\n**b**"')
    assert "hal {0} $x **b**" in (await table.say("lookup idle")).answer.said[0].reply.text
    refused = await send('[gift.idle]\nname = "Idle"\n"\\u0006hal\\u0007" = 1')
    assert "\x06" not in refused.answer.said[0].reply.text


def test_a_mangled_file_is_refused_or_comes_back_from_its_export(examples):
    pick = random.Random(1)
    pieces = re.findall(r'"[^"\n]*"|\w+|\W', examples)
    junk = [*pieces, '""', '" "', "[]", "{}", "[[]]", "true", "-1", "1.5", "nan", "2020-01-01"]
    values = [at for at, piece in enumerate(pieces) if piece[0] == '"' or piece.isalnum()]
    for _ in range(1000):
        mangled = list(pieces)
        mangled[pick.choice(values)] = pick.choice(pick.choice([junk, junk[-10:]]))
        brew = None
        with suppress(Refusal):
            brew = read_homebrew("".join(mangled))
        if brew and not faults(brew):
            assert read_homebrew(written(brew)) == brew
