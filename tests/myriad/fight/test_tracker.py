from tests.myriad.fight.stage import tracked


def pings(spoken):
    return [user for said in spoken.answer.said for user in said.reply.pings]


async def test_the_tracker_shows_the_fight_at_a_glance(fight):
    await fight.play("""
        @ann char item add raygun pistol
        @ann char gift add personality
        @ann equip raygun
        @ann use raygun
        @ann exhaust personality
        @bob done
        @hal cover Advisor 1 fair
        @hal status Advisor 2 +dead
    """)
    assert (await fight.say("@bob tracker")).text.splitlines() == [
        "Round 1: Players to act · Short range",
        "Waiting for Vex (@ann)",
        "Players",
        "• Vex: 1 action left · Raygun Pistol (Hot) · exhausted: Personality",
        "• Bo: done",
        "Enemies",
        "• Advisor 1: fair cover",
        "• Advisor 2: Dead",
    ]


async def test_the_hosts_sheets_stay_out_of_public_view(fight):
    await fight.play("""
        @hal as Advisor 1 char item add raygun pistol
        @hal as Advisor 1 char item add zip pistol
        @hal as Advisor 1 char gift add leitmotif hardiness
        @hal exhaust Advisor 1 leitmotif hardiness
        @hal next
        @hal as Advisor 1 equip zip pistol
        @hal use Advisor 1 zip pistol
    """)
    assert (await fight.say("@hal use Advisor 1 raygun")).answer.said[0].reply.secret
    assert (await tracked(fight, "Advisor 1"))["exhausted"] == ["Leitmotif Hardiness"]
    seen = await tracked(fight, "Advisor 1", by="ann")
    assert (seen["exhausted"], seen["heat"]) == ([], {})
    public = [
        await fight.say(f"@hal {line}", then=4)
        for line in ("tracker", "as Advisor 1 guard", "next")
    ]
    for spoken in public:
        assert not spoken.rolls
        assert not any(word in spoken.text for word in ("Raygun", "Leitmotif", "gift", "empty"))


async def test_turn_offers_only_what_is_legal(fight):
    await fight.say("@ann status +reeling")
    assert (await fight.say("@ann turn")).choices == ["recover", "done"]
    assert {"rally Vex", "guard", "focus"} <= set((await fight.say("@bob turn")).choices)
    await fight.play("@bob equip holdout pistol")
    choices = (await fight.say("@bob turn")).choices
    assert "attack Advisor 1" in choices
    assert not {"aim Advisor 1", "focus"} & set(choices)
    await fight.say("@hal next")
    assert not (await fight.say("@bob turn")).choices


async def test_every_button_of_turn_works(fight):
    await fight.play("@ann status +down\n@bob status +reeling\n@ann char item add raygun")
    for choice in (await fight.say("@ann turn")).choices:
        assert (await fight.attempt(f"@ann {choice}", then=2)).ok, choice
        await fight.say("@hal undo")


async def test_the_host_picks_a_character_and_sees_its_turn_in_private(fight):
    await fight.say("@hal next")
    shown = await fight.press("hal", await fight.say("@hal turn"), "Advisor 2")
    assert shown.answer.said[0].reply.secret
    assert "as Advisor 2 guard" in shown.choices


async def test_nobody_waits_for_the_absent_or_the_helpless(fight):
    assert "the Host to roll `initiative`" in (await fight.say("@hal waiting")).text
    await fight.say("@hal initiative ambush Players")
    assert (await fight.say("@hal waiting")).text == "Waiting for Vex (@ann) and Bo (@bob)"
    await fight.play("@ann away\n@bob status +asleep")
    assert "the Host to say" in (await fight.say("@hal waiting")).text


async def test_only_the_pace_of_posts_pings_and_each_person_once(fight):
    assert pings(await fight.say("@hal next")) == []
    await fight.say("@hal table set pace post")
    assert pings(await fight.say("@hal next")) == ["ann", "bob"]
    assert pings(await fight.say("@hal next")) == ["hal"]
