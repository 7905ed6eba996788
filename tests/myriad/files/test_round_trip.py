"""Whatever play does to a character, its file gives it back. Whatever a file holds, none raises."""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import asdict, replace

from bot.dice.source import random_source
from bot.game.reply import Refusal
from bot.myriad.catalogue.books import CAREERS, GEAR, GIFTS, GOODS
from bot.myriad.catalogue.gear import Label
from bot.myriad.files.foundry import read_actor
from bot.myriad.files.reading import read_character
from bot.myriad.files.writing import written
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import SKILLS, Status
from bot.terminal import door

SAMPLES = Path(__file__).parent / "samples"
ODD = [
    "!Bang",
    "Zoë O’Neil",
    "#1 fan",
    "a: b, c.",
    "`tick`",
    "/x",
    "龍 🐉",
    "from legacy",
    "#Critical",
]
ODD += ["exhausted", "(Concord)", "x" * 40, "- 3 d8 +", "Needlers", "Knife 2", "…so…"]
STATES = ["in hand", "worn", "hidden", "stored", "empty", "broken", "defective"]
PARTS = [gear.name for gear in GEAR.values() if Label.MODIFICATION in gear.labels]
ROUNDS = [goods.name for goods in GOODS.values() if Label.AMMO in goods.labels]
HOMEMADE = """
    @hal define weapon Needler: Strike Long, Speed Shooting, Slaying +1 #Critical, Cap High, Firearm
    @hal define weapon "Mk. 2, 'Doom'" Two hands, Strike Near, Body, flat 3, Push 2, Decay d8
    @hal define outfit Void Mail: Armor 2d6, Invulnerability 1, Cool-down d6, Airtight, Exoskeleton
"""


def something_to_do(pick, sheet):
    item = f'"{pick.choice(sheet.items).name}"' if sheet.items else "knife"
    gear, skill, odd = pick.choice([*GEAR.values()]).name, pick.choice(SKILLS), pick.choice(ODD)
    gift = pick.choice([*GIFTS.values()])
    held = pick.choice(sheet.gifts or [gift]).name
    trait, other = pick.choice([*sheet.traits]), pick.choice([*GIFTS.values()]).name
    choices = {"text": f'"{odd}"', "skill": skill, "trait": trait, "gift": other}
    return pick.choice(
        [
            *(f"item add {gear}", f'item add 2 "{odd}"', f"allow buy 3 {gear}", f"sell {item}"),
            *("item add needler", "item add void mail", "item add mk doom", "item add cutlass"),
            *(f"item mod {pick.choice(PARTS)} to {item}" for _ in range(6)),
            *(f"item set {item} {pick.choice(STATES)}" for _ in range(3)),
            *(f"craft {gear}", f"repair {item}", f"heat {item} hot", f"item remove {item}"),
            *(f"item add {pick.choice(ROUNDS)}", f"reload {item} with {pick.choice(ROUNDS)}"),
            *(f"gift add {gift.name} {choices.get(gift.choice, '')}" for _ in range(2)),
            *(f"gift add increased trait {trait}", f"gift remove {held}", f"exhaust {held}"),
            *(f"gift add extra career {pick.choice([*CAREERS])}", "gift remove extra career"),
            *(f"auto {held} never", "auto dodge", "auto claim always"),
            *(f"char set {trait} d{pick.choice([4, 8, 12])}", f"char set size {pick.randrange(3)}"),
            *(f'char set {text} "{odd}"' for text in ("motto", "notes", "personality")),
            *(f'char rename "{odd}"', f'goal add "{odd}"', f'favorite {skill} "{odd}"'),
            *(f"award 9 # {odd}", f"money +0.00000007 quavers # {odd}", "goal done 1 luck"),
            *(f"learn {skill}", f"retrain {skill}", f"allow retrain {held}"),
            *(
                f"allow retrain career {pick.choice([*CAREERS])}",
                f"status +{pick.choice([*Status])}",
            ),
        ]
    )


def portable(sheet):
    """Without what belongs to its table: who runs it, and what that Host has allowed."""
    sheet = replace(sheet, id=0, owner="", hosted=False, extra=False, fought=False)
    return asdict(replace(sheet, ledger=replace(sheet.ledger, allowed=())))


@pytest.mark.parametrize("seed", range(25))
async def test_export_then_import_gives_the_same_character(table, seed):
    pick, dice = random.Random(seed), random_source(seed)
    await table.play(HOMEMADE)
    await table.say("@ann char new random" if seed % 5 else "@hal spawn rhax thief", then=dice)
    line = ""
    for _ in range(100):
        call = table.tables.call(door.request(""), *await table.tables._cache.locate(door.PLACE))
        (sheet,) = CAST.all(call.table)
        assert portable(read_character(written(sheet))) == portable(sheet), line
        line = f'@hal as "{sheet.name}" {something_to_do(pick, sheet)}'
        await table.attempt(line, then=dice)


def test_a_mangled_file_is_read_or_refused():
    pick = random.Random(1)
    pieces = re.split(r"(\W)", (SAMPLES / "vex.rondo.txt").read_text(encoding="utf-8"))
    junk = [*pieces, *ODD, '""', '" "', "-", "9" * 5000, "d0", "\0", "²", "\n", "Before growth:"]
    for _ in range(1500):
        mangled = list(pieces)
        for _ in range(pick.randint(1, 3)):
            mangled[pick.randrange(len(mangled))] = pick.choice(junk)
        with suppress(Refusal):
            sheet = read_character("".join(mangled))
            assert_it_is_sound(sheet)


def assert_it_is_sound(sheet):
    assert all(4 <= sheet.trait(name) <= 12 for name in sheet.traits)
    assert sheet.dice
    try:
        assert read_character(written(sheet)) == sheet
    except Refusal as refusal:
        pytest.fail(f"Its own export is refused: {refusal.message}")


def test_a_mangled_actor_is_read_or_refused():
    pick = random.Random(1)
    junk = [
        None,
        True,
        -1,
        1e99,
        float("nan"),
        "",
        '"',
        "\ud800",
        "(",
        [],
        [[1]],
        {"name": {}},
        *ODD,
    ]
    junk += ["Increased Trait (Body) x9", "Extra Career", "Mutation: Luck", "Ldum-Rabo", "y" * 3000]

    def mangled(value):
        if pick.random() < 0.04:
            return pick.choice(junk)
        if isinstance(value, dict):
            return {key: mangled(each) for key, each in value.items()}
        return [*map(mangled, value)] if isinstance(value, list) else value

    sample = json.loads((SAMPLES / "foundry-actor.json").read_text(encoding="utf-8"))
    for _ in range(700):
        with suppress(Refusal):
            sheet, _ = read_actor(json.dumps(mangled(sample)), None, None)
            assert_it_is_sound(replace(sheet, name="Kit"))
