"""What `benchmarks.load` plays: a short evening of each game, for a Host and two players."""

from typing import NamedTuple

PEOPLE = "hal", "ann", "bob"
ANSWERS = "Dodge", "Pass"
"""A player presses these whenever an attack on their character offers one."""


class Line(NamedTuple):
    person: str
    text: str


def _lines(script):
    return [Line(*line[1:].split(" ", 1)) for line in script.splitlines()]


class Evening(NamedTuple):
    set_up: list[Line]
    play: list[Line]


MYRIAD_SONG = Evening(
    _lines("""\
@hal host
@ann char new Vex human soldier
@bob char new Kess human mercenary
@ann save sneak speed evasion"""),
    _lines("""\
@ann sheet
@ann roll mind observation
@bob roll mind observation +d8
@bob roll will presence vs d10 d6
@ann roll sneak # past the guard post
@hal roll d8 2d6 secret
@bob lookup veteran
@ann roll body athletics vs 3 +d12
@bob roll mind crafft
@bob roll mind craft favor
@ann odds speed evasion -d8
@hal sum 2d6+3
@bob roll mind negotiation
@ann char item add raygun pistol
@ann roll will questioning -d8
@bob roll speed transport need 2
@hal fight start
@ann join
@bob join
@hal spawn 4 typical human mercenary
@hal initiative ready
@ann attack Mercenary 1 with magnum pistol
@bob attack Mercenary 2
@ann done
@hal next
@hal as Mercenary 3 attack Vex
@hal as Mercenary 4 attack Kess
@hal next
@hal status Vex Kess -reeling
@ann guard
@bob attack Mercenary 3
@hal undo
@bob aim Mercenary 4
@hal fight end
@ann reload magnum pistol
@bob reload semi-auto carbine
@bob roll mind academics
@ann roll mind observation
@ann log
@hal rest"""),
)
TRI_STAT = Evening(
    _lines("""\
@hal host
@hal table system tristat d6
@ann char new Vex body 6 mind 5 soul 7, armour 1, gun combat 2, stealth 1, gadgets 1
@ann char item add medium pistol
@bob char new Kess body 7 mind 6 soul 5, melee attack 2 sword, computers 2 hacking, gadgets 1
@bob char item add broadsword"""),
    _lines("""\
@ann sheet
@ann roll perception
@bob roll mind computers hacking difficult +1
@ann roll body stealth vs Kess perception
@hal roll vs 7 secret
@bob lookup armour
@bob roll body
@ann roll body stelth
@ann roll body stealth # past the guard post
@ann odds mind soul easy
@hal sum 2d6+3
@bob roll mind computers
@ann roll soul easy
@bob roll perception -1
@hal fight start
@ann join
@bob join
@hal spawn 4 Mercenary body 6 mind 6 soul 6, gun combat 1 with medium pistol
@hal initiative
@hal allow as Vex attack Mercenary 1
@hal allow as Kess attack Mercenary 2
@hal allow as Mercenary 3 attack Vex
@hal allow as Mercenary 4 attack Kess
@hal next
@hal damage Mercenary 1 5
@hal undo
@hal allow as Mercenary 2 attack Kess
@hal next
@hal fight end
@bob roll mind
@ann roll perception
@ann log
@ann rest
@bob rest"""),
)
EVENINGS = MYRIAD_SONG, TRI_STAT
