import pytest

from bot.terminal import door


@pytest.fixture
async def complete(table):
    await table.play("""
        @hal host
        @ann char new Vex human soldier
        @ann char item add raygun pistol
        @ann save sneak speed evasion
        @hal spawn 2 typical human outlaw
        @hal as Outlaw 1 char gift add luck
        @hal as Outlaw 1 char gift add climbing
    """)
    return lambda line: table.tables.complete(door.request(line))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("@ann rol", ["roll"]),
        ("@ann char ren", ["char rename"]),
        ("@ann roll body ath", ["roll body Athletics"]),
        ("@ann r body+ATH", ["r body+Athletics"]),
        ("@ann roll sne", ["roll sneak"]),
        ("@ann roll raygun p", ["roll Raygun Pistol"]),
        ("@ann roll will vs outlaw ", ["roll will vs Outlaw 1", "roll will vs Outlaw 2"]),
        ("@ann as ", ["as Vex"]),
        ("@ann as Vex rol", ["as Vex roll"]),
        ("@hal as outlaw 1 roll clim", ["as outlaw 1 roll Climbing"]),
        ("@hal table set pace p", ["table set pace post"]),
        ("@ann nonsense ", []),
        ("@ann roll d8 # the bo", []),
    ],
)
async def test_the_last_words_are_finished(complete, typed, offered):
    assert await complete(typed) == offered


async def test_a_family_of_commands_offers_its_members(complete):
    offered = await complete("@ann char ")
    assert "char use" in offered
    assert not {"char roll", "char char use"} & set(offered)


async def test_a_finished_word_is_followed_by_others(complete):
    assert "roll body Athletics" in await complete("@ann roll body ")


async def test_nothing_is_offered_from_someone_elses_sheet(table, complete):
    for command in table.tables.dispatcher.commands(table.tables.dispatcher.games["myriad"]):
        for line in (f"as Outlaw 1 {command.name} luc", f"{command.name} Outlaw 1 luc"):
            unlucky = await complete(f"@ann {line.replace('1', '2')}")
            assert len(await complete(f"@ann {line}")) == len(unlucky)
    assert await complete("@hal roll sne") == []


async def test_a_word_inside_a_name_is_offered_after_those_that_begin_one(complete):
    offered = await complete("@ann buy grena")
    assert offered[0].startswith("buy Grenade")
    assert "buy Smoke Grenade" in offered
