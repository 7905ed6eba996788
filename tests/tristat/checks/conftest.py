import pytest


@pytest.fixture
async def crew(d6):
    """Ann's Kira, Bob's Tam, and the Host's Grix."""
    await d6.play("""
        @ann char new Kira
        @ann char set body 4 mind 7 soul 5
        @bob char new Tam
        @bob char set body 6 mind 5 soul 7
        @hal char new Grix
        @hal char set body 8 mind 3 soul 4
    """)
    return d6


@pytest.fixture
def value(crew):
    """The Check Value of a roll."""

    async def value(line):
        return (await crew.say(line, then=3)).rolls[0]["target"]

    return value
