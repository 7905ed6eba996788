"""What fuzzing has found, each with its right answer."""

import pytest
from msgspec.structs import replace

from bot.terminal.door import request
from tests.fuzz.test_files import FOUNDRY, MYRIAD
from tests.scenes import Spoken


async def upload(table, line, text):
    return Spoken(await table.tables.say(replace(request(f"@ann {line}"), upload=text.encode())))


async def exported(table):
    return (await table.say("@ann char export")).answer.said[0].reply.files[0].text


async def test_a_minus_before_a_target_is_refused(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@bob char new Kess human outlaw")
    refused = await table.refuse("@ann attack -Kess")
    assert refused.text.startswith("A minus sign means nothing before Kess.")


async def test_a_key_of_endless_digits_is_refused(table):
    said = await upload(table, "char import", f"{MYRIAD}{'9' * 5000}: 1")
    assert not said.ok
    assert "at most 1,200 characters" in said.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("a" + "\u0301\u0316" * 130_000, "at most 64 KB", id="combining marks"),
        pytest.param(f"[{'a.' * 400}a]", "Line 1: that key is nested too deeply", id="dots"),
    ],
)
async def test_toml_that_would_be_slow_to_read_is_refused_unread(table, text, cause):
    await table.say("@ann host")
    assert cause in (await upload(table, "homebrew add", text)).text


async def test_an_actor_with_two_values_for_a_key_is_refused(table):
    said = await upload(table, "char import", FOUNDRY.replace('"body": 6', '"body": 6, "body": 8'))
    assert (said.ok, said.text) == (False, "That JSON gives “body” two different values.")


async def test_markup_does_not_crowd_out_an_actors_notes(table):
    notes = f"<p style='{'x' * 3000}'>Owes Sool</p><p>ten notes</p>"
    await upload(table, "char import", FOUNDRY.replace('"money"', f'"notes": "{notes}", "money"'))
    assert "Notes: Owes Sool ten notes\n" in await exported(table)


async def test_an_items_type_is_compared_as_a_name(table):
    await upload(table, "char import", FOUNDRY.replace('"gift"', '"Gift."'))
    assert "Gift: Frenzy, from legacy\n" in await exported(table)


async def test_an_export_names_the_companion_that_it_leaves_out(table):
    await table.play("@ann char new Vex human soldier\n@ann char gift add walking pet")
    assert "leaves out" not in (await table.say("@ann char export")).text
    await table.say("@ann invoke walking pet named Pip")
    assert "It leaves out Pip." in (await table.say("@ann char export")).text
