"""What befalls a crowd is told once for all who fared alike."""


async def test_checks_against_shock_are_told_by_their_result(d6):
    await d6.play("@hal table set shock on\n@hal spawn 4 Guard soul 7")
    spoken = await d6.say("@hal damage Guards 15", 1, 2, 4, 4, 3, 4, 5, 6)
    assert spoken.text.splitlines() == [
        "Each of Guard 1–4 takes 15 damage.",
        "Each of Guard 1, 3 passes a check against shock.",
        "Each of Guard 2, 4 fails a check against shock.",
        "Each of Guard 2, 4 is Shocked.",
    ]
    assert [roll["total"] for roll in spoken.rolls] == [3, 8, 7, 11]
