"""A table with something of everything, and the means to carry it to another."""

from msgspec.structs import replace

from bot.table.request import Place
from bot.terminal import door
from tests.scenes import Spoken

ELSEWHERE = Place("elsewhere", "table")
IDLE = b'[gift.idle-hands]\nname = "Idle Hands"\n'


async def say_at(table, place, line, upload=None, event=None):
    request = replace(door.request(line), place=place, upload=upload, event=event)
    table._otherwise = 3
    answer = await table.tables.say(request)
    if errand := answer.said[0].reply.errand:
        answer = await table.tables.fetch(request, answer.table, errand, None)
    return answer


async def told(table, line, upload=None, place=door.PLACE, event=None):
    return Spoken(await say_at(table, place, line, upload, event))


async def exported(table, place=door.PLACE, host="hal"):
    return (
        (await say_at(table, place, f"@{host} table export")).said[0].reply.files[0].text.encode()
    )


async def imported(table, file, place=ELSEWHERE, host="hal"):
    await told(table, f"@{host} host", place=place)
    return await told(table, f"@{host} table import", file, place)


async def state(table, place=door.PLACE):
    _, records = await table.store.load(place.own_table)
    return {(shelf, key): record for shelf, key, record in records}


async def a_full_evening(table):
    """Both games are in mid-fight, and Vex has yet to answer an attack."""
    await table.play("@hal host\n@hal table system tristat d6")
    assert (await told(table, "@ann char new Kira")).ok
    for line in """@ann char set body 6 mind 5 soul 7
        @hal fight start
        @ann join
        @hal table system myriad
        @hal table set ammunition counted
        @ann char new Vex human soldier
        @ann char item add raygun pistol
        @ann char item set raygun pistol in hand
        @bob char new Kess human soldier
        @ann save sneak speed evasion
        @ann roll d8 # for the ferryman
        @bob roll d6 secret # bob's own
        @hal vehicle economy car Cab
        @hal fight start close
        @ann join
        @bob join
        @hal spawn 2 typical human mercenary
        @hal initiative ready
        @hal status everyone -reeling -focused
        @hal allow as Mercenary 1 attack Vex""".splitlines():
        await table.say(line, then=3)
    assert (await told(table, "@hal homebrew add", IDLE)).ok
