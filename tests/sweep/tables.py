"""The tables that are swept. Hal hosts, Ann plays the victim, and Bob is the other player.

Names are those of the commands' examples, so that an example works as it stands.
"""

import re

HIDDEN, VILLAIN, ENCOUNTER = "Quorvex Zimbrel", "Jandrik Wulvane", "Xyloth Brakmoor"
CANARIES = re.compile(
    r"quorvex|zimbrel|jandrik|wulvane|xyloth|brakmoor|hush[a-z]+|(?<![0-9])(7,?319|937)(?![0-9])",
    re.IGNORECASE,
)
"""The secret names, words that begin with `hush`, and two figures from the Host's sheets."""

HOME_MADE = b"""
[gift.sharp-eyes]
name = "Sharp Eyes"
powers = [{ hook = "dice", dice = [8], when.skills = ["observation"] }]
"""

_MYRIAD = f"""
hal host
hal homebrew add
hal define weapon Needler: Good hand, Strike Medium, Speed Shooting, Damage +1
ann char new Vex human soldier
ann char item add raygun pistol
ann char item add knife
ann char item set raygun pistol in hand
ann char gift add luck
ann char gift add walking pet
ann invoke walking pet named Pip
ann money +50
ann goal add Find my sister
ann save sneak speed evasion
bob char new Kess human soldier
bob char item add raygun pistol
bob char item set raygun pistol in hand
bob char gift add doctor
bob char gift add luck
bob money +50
hal status Vex +hurt
hal vehicle economy car Cab
hal vehicle aerodyne Skiff
hal crew Skiff Pip
hal progress new Hull 40
hal progress new Rondo 40
hal hyperspace new
hal spawn 2 typical human mercenary
hal as Mercenary 1 char set motto Hushmotto
hal as Mercenary 1 char item add "hushitem"
hal as Mercenary 1 char item add "hushhidden"
hal as Mercenary 1 char item set hushhidden hidden
hal as Mercenary 1 char gift add insider Hushfaction
hal as Mercenary 1 goal add Hushgoal
hal as Mercenary 1 money +7319
hal villain new enforcer troodon outlaw named {VILLAIN}
hal as {VILLAIN} char set motto Hushvillain
hal encounter add {ENCOUNTER}: 2 typical human outlaws named Hushsquad
hal encounter add {ENCOUNTER}: {VILLAIN} hidden
hal spawn elite human outlaw named {HIDDEN} hidden
hal as {HIDDEN} roll mind observation
hal save hushplan d8 d6
hal sum d6+7319 secret # hushsum
hal roll d8 d6 secret # hushroll
hal as Mercenary 1 sheet
hal char export Mercenary 1
hal log export secrets
hal call Vex mind observation secret
ann roll mind observation secret # hushann
ann char build
ann char delete Vex
ann char import
ann ask as Vex guard
ann roll body athletics
"""
_MYRIAD_FIGHT = f"""{_MYRIAD}
hal fight start close
hal join Mercenary 1 side Enemies
ann join
bob join
hal initiative ambush Players ready Enemies
hal status everyone -reeling
hal hidden
ann turn
"""
_MYRIAD_ATTACK = f"""{_MYRIAD_FIGHT}
hal allow as Mercenaries attack Vex
"""

_TRI_STAT = """
hal host
hal table system tristat d6
ann char new Kira body 7 mind 6 soul 6, tough 1, gadgets 2, divine relationship 2, flight 1
ann char add computers 2 hacking, alternate form 1 "Wolf", servant 1 "Rex"
ann char item add heavy pistol
ann char item add soft body armour
ann summon Rex
ann save hack mind computers
bob char new Kess body 7 mind 6 soul 6, gadgets 2, teleport 2, mind control 2, telepathy 6
bob char add healing 2, divine relationship 2, medical 2, combat technique 1 judge opponent
bob char item add heavy pistol
hal damage Kira 12
hal spawn 2 Thug body 6 mind 6 soul 6, gun combat 2, tough 10 with medium pistol
hal spawn 2 Guard body 5 mind 3 soul 3
hal as Thug 1 char add special attack 1 "Hushbolt", phobia 1 "hushfear"
hal as Thug 1 char add alternate form 1 "Hushform", servant 1 "Hushservant"
hal as Thug 1 char item add "hushitem" minor
hal award Thug 1 937 character
hal save hushplan body
hal sum d6+7319 secret # hushsum
hal as Thug 1 roll body secret # hushroll
hal as Thug 1 sheet
hal char export Thug 1
hal log export secrets
hal call Kira perception secret
ann roll perception secret # hushann
ann char build
ann char delete Kira
ann char import
ann ask as Kira guard
ann roll body
"""
_TRI_STAT_FIGHT = f"""{_TRI_STAT}
hal fight start
hal join Thug 1 side Enemies
ann join
bob join
hal object Door rating 8
hal initiative
hal initiative Kess is 40
hal initiative Kira is 39
"""
_TRI_STAT_ATTACK = f"""{_TRI_STAT_FIGHT}
ann auto ask
hal allow as Thug 1 attack Kira with medium pistol +10
"""

SCRIPTS = {
    ("myriad", "calm"): _MYRIAD,
    ("myriad", "fight"): _MYRIAD_FIGHT,
    ("myriad", "attack"): _MYRIAD_ATTACK,
    ("tristat", "calm"): _TRI_STAT,
    ("tristat", "fight"): _TRI_STAT_FIGHT,
    ("tristat", "attack"): _TRI_STAT_ATTACK,
}
