"""`help`, as somebody on a phone meets it."""

import pytest

PHONE, SCREEN = 35, 25


async def test_a_long_area_is_a_list_of_names_with_a_menu(table):
    area = await table.say("@ann help turn")
    assert area.text.startswith("turn\nShow, in private")
    assert sum(len(line) // PHONE + 1 for line in area.text.splitlines()) <= SCREEN
    picked = await table.press("ann", area, "help", values=["reload"])
    assert picked.text.startswith("reload [WEAPON]")


async def test_the_hosts_commands_are_listed_apart(table):
    players, hosts = (await table.say("@ann help fight")).text.split("For the Host")
    assert "`join`" in players
    assert "`fight start`" in hosts


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How do I make a character?", "`char new "),
        ("Help me make a character", "char new NAME"),
        ("help with money", "`money "),
        ("Help me.", "Myriad Song"),
    ],
)
async def test_a_question_finds_its_command(table, question, answer):
    assert (await table.say(f"@ann {question}")).text.startswith(answer)


async def test_a_misspelt_topic_is_still_suggested(table):
    assert (await table.refuse("@ann help atack")).choices == ["help attack"]


async def test_a_newcomer_is_led_to_the_other_game_and_to_its_builder(table):
    assert "`table system tristat`" in (await table.say("@ann help")).text
    await table.play("@hal host\n@hal table system tristat")
    assert "`table system myriad`" in (await table.say("@ann help")).text
    assert (await table.press("ann", await table.refuse("@ann sheet"), "Build one")).ok
