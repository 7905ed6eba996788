"""Forms, Items of Power and followers, and Attributes that change a sheet in play."""


async def test_a_partial_form_replaces_the_character(table, kira):
    await kira('tough 1, stealth 1, alternate form 3 partial "Wolf"')
    built = await table.say("@ann char add body 7 mind 2 soul 3, fangs, stealth 2 in Wolf")
    assert "25 of 30" in built.text
    await table.say("@ann transform into Wolf")
    sheet = await table.sheet("Kira")
    assert (sheet["body"], sheet["health"], sheet["attacks"][0]["name"]) == (7, 50, "Fangs")
    assert (await table.say("@ann roll body stealth", 3, 3)).roll()["target"] == 9
    await table.say("@ann revert Wolf")
    assert (await table.sheet("Kira"))["health"] == 60


async def test_a_full_form_adds_and_one_form_ends_another(table, kira):
    await kira('tough 1, alternate form 1 "Giant", alternate form 1 "Sage"')
    await table.play("""
        @ann char add enhanced body 5 in Giant
        @ann char add in Sage enhanced mind 5
        @ann activate Giant""")
    assert (await table.sheet("Kira"))["health"] == 85
    await table.say("@ann activate Sage")
    sheet = await table.sheet("Kira")
    assert (sheet["body"], sheet["mind"]) == (4, 9)


async def test_an_item_of_power_counts_until_it_is_lost(table, kira):
    await kira()
    await table.say('@ann char add item of power 1 "Ring"')
    over = await table.say("@ann char add tough 3 in Ring")
    assert "Ring: 1 Character Point over budget" in over.text
    await table.refuse("@ann char set body 5 in Ring")
    assert (await table.sheet("Kira"))["health"] == 100
    await table.say("@ann deactivate Ring")
    assert (await table.sheet("Kira"))["health"] == 40


async def test_power_flux_has_five_points_a_level(table, kira):
    await kira('power flux 6 "Cat"')
    assert "9 of 30" in (await table.say("@ann char add armour 3 in Cat")).text


async def test_a_servant_is_a_character_that_follows_its_build(table, kira):
    await kira('servant 3 "Rex"', die=6)
    built = await table.say("@ann char set body 5 in Rex")
    assert "Character Points 14 of 18, Skill Points 0 of 30" in built.text
    await table.play("@ann summon Rex\n@ann char set body 6 in Rex")
    assert (await table.say("@ann as Rex roll body", 3, 3)).roll()["target"] == 6
    await table.refuse("@ann summon Rex")
    await table.refuse("@ann as Rex char add tough")
    assert "of its own" in (await table.say('@ann char add servant 1 "Pup" in Rex')).text


async def test_henchmen_come_in_the_numbers_of_their_level(table, kira):
    await kira('henchmen 3 "Minion"')
    assert "Minion 1–4" in (await table.say("@ann summon 4 Minion")).text
    await table.refuse("@ann summon Minion")


async def test_grow_counts_at_the_level_in_use(table, kira):
    await kira("grow 3")
    assert "Armour" not in (await table.say("@ann sheet")).text
    await table.say("@ann activate grow 2")
    assert "Armour 20" in (await table.say("@ann sheet")).text
    await table.say("@ann char add permanent 1 on grow")
    await table.refuse("@ann deactivate grow")
    assert "Armour 30" in (await table.say("@ann sheet")).text


async def test_nullify_shuts_off_and_its_drain_lowers(table, kira):
    await kira("nullify 5 all")
    await table.say("@hal char new Rival armour 3, flight 8, teleport 10")
    assert "down to Armour 0." in (await table.say("@hal as Kira nullify Rival")).text
    await table.play("@hal activate Rival armour\n@ann char add nullify drain")
    drained = await table.say("@hal as Kira nullify Rival")
    assert "Armour 0, Flight 3 and Teleport 5" in drained.text


async def test_a_swarm_rejoins_with_the_health_of_its_survivors(table, kira):
    await kira("body 10 soul 8, tough 2, swarm 4")
    assert "520 creatures" in (await table.say("@ann swarm")).text
    await table.say("@ann swarm 100")
    assert (await table.sheet("Kira"))["health_left"] == 25


async def test_deleting_a_character_names_the_followers_that_go_with_it(table, kira):
    await kira('henchmen 3 "Minion", servant 1 "Rex"')
    await table.play("@ann summon 3 Minion\n@ann summon Rex\n@bob char new Tam")
    asked = await table.say("@ann char delete Kira")
    assert asked.text == "Delete Kira, Minion 1–3 and Rex?"
    assert "Rex" in (await table.say("@ann char list")).text
    deleted = await table.press("ann", asked, "Delete")
    assert deleted.text.startswith("Kira, Minion 1–3 and Rex are deleted.")
    assert len((await table.say("@ann char list")).text.splitlines()) == 1
