"""`use` with the name of a gift that the character lacks."""

from tests.myriad.bare import bare


async def test_a_gift_that_is_not_on_the_sheet_is_refused_as_lacking(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann")
    assert "has no luck to use here" in (await table.refuse("@ann use luck")).text


async def test_the_start_of_an_items_name_outranks_a_gift_that_is_lacking(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann")
    await table.say('@ann item add "Luck Charm"')
    assert "uses Luck Charm" in (await table.say("@ann use luck")).text
