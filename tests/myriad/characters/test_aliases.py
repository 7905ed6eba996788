"""An alias is a whole name, and can also be the start of a longer one."""


async def test_an_alias_does_not_hide_a_longer_name_typed_in_part(table):
    for typed in ("raygun", "raygun pist", "raygun weapon"):
        assert (await table.say(f"lookup {typed}")).data["name"] == "Raygun Pistol"
    assert (await table.say("lookup raygun att")).data["name"] == "Raygun Attachment"
