"""Rolls as people really type them."""

import pytest

CLIMB = "roll body athletics vs 3 +d12"
SAME = {
    CLIMB: [
        "roll Body Athletics VS 3 +D12",
        "Roll body & athletics vs. 3 + d12",
        "roll body, athletics, d12",
        "roll body+athletics+d12 v 3",
        "roll body and athletics against 3 +1d12.",
        "r bod ath vs3 +d12",
        "roll  body\xa0athletics vs 3 ＋d12",
        "ROLL: body; athletics with a bonus d12 versus 3",
        "roll body/athletics plus d12 vs.3",
        "!roll\tbody athletics\u200b +d12…",
        "as Vex r body athletics v3+d12",
        "ｒｏｌｌ ｂｏｄｙ athletics ｄ１２",
    ],
    "roll d8 d6": [
        "`roll d8 d6`",
        "```roll d8 d6```",
        "roll d8d6",
        "roll 1d8+1d6",
        "roll d8 + d6",
        "/roll d8 d6",
        "roll d8 d6 # @everyone **look** <@&1>",
        "roll d8 d6#go",
    ],
    "roll 2d6": ["roll 2 d6", "roll d6 d6", "roll 2D6."],
    "roll speed evasion -d8": [
        *(f"roll speed evasion {dash}d8" for dash in ("−", "–", "—", "- ", "--")),
        "roll speed evasion penalty d8",
        "roll speed evasion-d8",
        "roll -d8 speed evasion",
        "roll speed evasion minus d8",
    ],
    "roll mind craft favor": ["roll mind craft favour", "roll favored mind craft"],
    "roll will presence vs d8 d6": ["roll will presence vs d8+d6", "roll will presence v d8, d6"],
    "roll will presence d12 vs d8 d6": [
        "roll will presence vs d8 d6 +d12",
        "roll will presence vs d8 bonus d12 d6",
    ],
    "roll d10 vs d6": ["roll d8 increase vs d6", "roll increase d8 vs d6"],
}


@pytest.mark.parametrize("plain", SAME)
async def test_other_spellings_roll_the_same_dice(table, plain):
    expected = (await table.say(f"@ann {plain}", then=1)).rolls
    for typed in SAME[plain]:
        rolls = (await table.say(f"@ann {typed}", then=1)).rolls
        assert list(map(_gist, rolls)) == list(map(_gist, expected)), typed


def _gist(roll):
    dice = [(die["sides"], die["face"]) for die in roll["dice"]]
    return roll["kind"], roll["who"], roll.get("target"), dice


@pytest.mark.parametrize(
    ("typed", "says", "offers"),
    [
        (
            "roll will vs d8 + d6",
            "Whose d6",
            ["roll will vs d8 d6", "roll will vs d8 +d6"],
        ),
        ("roll will vs d8 plus d6", "Whose d6", ["roll will vs d8 d6", "roll will vs d8 +d6"]),
        ("roll d8 vs 2 d6", "a target", ["roll d8 vs 2d6", "roll d8 vs 2 +d6"]),
        ("roll body atheltics", "Athletics?", ["roll body Athletics"]),
        ("rlol d8", "roll?", ["roll d8"]),
        ("roll d8 d6 jump the gap", "»jump«", []),
        ("roll d8 d6 jump the gap", "`#`", []),
        ("roll 2d6+3", "never added", ["sum 2d6+3"]),
        ("roll d20", "no d20", ["sum d20"]),
        ("roll d20 secret", "no d20", ["sum d20 secret"]),
        ("roll d8 4", "needs `vs`", ["roll d8 vs 4"]),
        ("roll d8 vs", "a number, the other side's dice", []),
        ("roll d8 vs 3 vs 4", "one thing", []),
        ("roll d8 vs >3", "»>3«", []),
        ("roll d8 +", "can't read", []),
        ("roll d8 bonus -d6", "minus sign", []),
        ("roll body body", "already", []),
        ("roll favor", "no dice", []),
        ("roll", "For example", []),
        ("roll 9999999d6", "100", []),
        ("roll 0d6", "100", []),
        ("roll 60d6 60d8", "100", []),
        ("roll d8 -60d6 -60d8", "100", []),
        ("roll d8 vs 60d6 -60d8", "100", []),
        ("roll 100d12 increase", "100", []),
        ("roll " + "d8 " * 400, "1,000 characters", []),
    ],
)
async def test_a_doubtful_roll_is_refused(table, typed, says, offers):
    refusal = await table.refuse(f"@ann {typed}")
    assert says in refusal.text
    assert (refusal.choices, refusal.rolls) == (offers, [])


async def test_names_are_read_as_phones_write_them(table):
    await table.say("@ann char rename Ka'ren")
    assert (await table.say("@hal as Ka’ren roll body", 5)).roll()["who"] == "Ka'ren"
    await table.say("@cy char new “Old Tom” human soldier")
    assert (await table.say("@hal as old tom roll d8", 5)).roll()["who"] == "Old Tom"


async def test_accents_plurals_and_run_in_numbers_are_understood(table):
    await table.play("""
        @ann char item add raygun pistol
        @hal fight start
        @ann join
        @hal spawn 2 Elite Troödon Outlaws
    """)
    await table.say("@hal initiative ready", then=4)
    attack = await table.say("@hal allow as Vex attack outlaw2 w/ raygun", then=2)
    assert "Outlaw 2" in attack.text
    assert "Raygun Pistol" in attack.text


async def test_a_comment_is_shown_as_typed_and_pings_nobody(table):
    spoken = await table.say("roll d8 # @everyone **look** — <@&1>", 4)
    assert "@everyone **look** — <@&1>" in spoken.text
    assert not spoken.answer.said[0].reply.pings
