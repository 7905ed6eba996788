"""The limits, with the figures that the manual gives for them."""

import json
from functools import partial

from bot.tristat.catalogue.skills import SKILLS
from tests.fuzz.limits import Limit

Count = partial(Limit, counts=True)

VEX = ["char new Vex human soldier"]
FIGHT = ["fight start", "spawn 60 human soldier named Foe", "spawn human outlaw named Vex"]
TRI = ["table system tristat"]
KIRA = [*TRI, "char new Kira body 8 mind 8 soul 8"]
SQUAD = [*KIRA, "fight start", "spawn 50 Foe", "spawn 10 Foe", "join Kira"]
BOUT = [*SQUAD, "initiative", "table set enemies ask"]
WAITING = ["table set enemies ask", "table set pace post"]
REPEATING = next(e.name for e in SKILLS.values() if e.repeats and not e.for_attribute)
FILE = """Rondo character 1
Name: Vex
Legacy: Human
Career: Soldier
Traits: Body d8, Speed d8, Mind d6, Will d6, Legacy d4, Career d6
"""
TRI_FILE = "Rondo character 1\nName: Kira\nStats: Body 6, Mind 5, Soul 7\n"
ACTOR = {"body": 8, "speed": 8, "mind": 6, "will": 6, "legacy": "human", "career": "soldier"}


def each(pattern, count, between=" "):
    return between.join(pattern.format(number) for number in range(1, count + 1))


def character(more, file=FILE):
    return "char import", file + more


def actor(items=0, skills=0):
    system = ACTOR | {"skills": {f"s{number}": 1 for number in range(skills)}}
    gifts = [{"type": "gift", "name": "Luck"}] * items
    return "char import", json.dumps({"name": "Kit", "system": system, "items": gifts})


def brew(keys, name="Zeal"):
    return "homebrew add", f'[gift.zeal]\nname = "{name}"\nrecharge = "rest"\n{keys}'


def power(keys):
    return brew(f"powers = [{{ {keys} }}]")


def builds(count):
    return character(each('Attribute: Item of Power 1 "Ring {}"', count, "\n"), TRI_FILE)


def nest(depth):
    return character(
        each('Attribute: Item of Power 1 "Ring {}"\nBegin\n', depth) + "End\n" * depth, TRI_FILE
    )


def history(words):
    """The file's own lines have 28, if d8 is two."""
    lines, rest = divmod(words - 28 - 1, 50)
    return character(f"History:{' a' * 49}\n" * lines + f"History:{' a' * rest}")


TABLE = [
    Limit("characters in a command", 1000, lambda n: "roll d6 #".ljust(n, "a")),
    Limit("dice in a sum", 100, "sum {}d6".format),
    Limit("sides in a sum", 1000, "sum d{}".format),
    Limit("entries of the log", 50, "log {}".format),
    Count("Hosts", 10, lambda n: f"host add @h{n}" if n > 1 else "table"),
    Count("saved rolls", 50, "save roll{} d6".format),
    Limit("letters in a name", 40, lambda n: f"char new {'x' * n} human soldier"),
    Count("characters of a player", 25, "@ann char new Vex {} human soldier".format),
    Limit(
        "characters at a table",
        500,
        lambda n: f"spawn {n - 400} human soldier",
        ["spawn 200 human soldier"] * 2,
    ),
    Limit(
        "fights in a forecast",
        2000,
        "forecast {}".format,
        [*FIGHT, "@ann char new Bo human soldier", "@ann join"],
    ),
]
FILES = [
    Limit("KB in a file", 512, lambda n: character("#" * (n * 1024 - len(FILE))), far=False),
    Limit(
        "characters in a line", 1200, lambda n: character("History".ljust(n - 1) + ":"), far=False
    ),
    Limit("words in a file", 15_000, history, far=False),
    Limit("gifts in a file", 100, lambda n: character("Gift: Luck\n" * n)),
    Limit("items in a file", 100, lambda n: character("Item: Knife\n" * n)),
    *(
        Limit(f"characters in {key}", most, lambda n, key=key: character(f"{key}: {'x' * n}"))
        for key, most in {"Motto": 200, "Goal": 200, "Oath": 200, "Notes": 900}.items()
    ),
    Limit(
        "characters in Portrait",
        500,
        lambda n: character("Portrait: " + "https://a.org/".ljust(n, "x")),
    ),
    Limit("items of an actor", 500, actor),
    Limit("keys of an actor", 500, lambda n: actor(skills=n)),
    Limit(
        "home-made entries",
        100,
        lambda n: ("homebrew add", each('[gift.zq{0}]\nname = "Zq {0}"\n', n)),
    ),
    Limit("home-made KB", 64, lambda n: ("homebrew add", brew("")[1].ljust(n * 1024, "\n"))),
    Limit("home-made line", 1000, lambda n: brew("#" * n)),
    Limit("home-made name", 40, lambda n: brew("", "x" * n)),
    Limit("home-made summary", 300, lambda n: brew(f'summary = "{"x" * n}"')),
    Limit(
        "home-made list",
        12,
        lambda n: brew(f"aliases = [{each(chr(34) + 'zq {}' + chr(34), n, ', ')}]"),
    ),
    Limit("home-made number", 20, lambda n: power(f'hook = "absorb", points = {n}')),
    Limit(
        "home-made times",
        5,
        lambda n: power(f'hook = "reroll", use = "claim", exhausts = true, times = {n}'),
    ),
    Limit("home-made steps", 4, lambda n: power(f'hook = "resize", roles = ["aim"], steps = {n}')),
    Limit("home-made dice", 10, lambda n: power(f'hook = "dice", dice = {[8] * n}')),
]
MYRIAD = [
    Limit("dice in a pool", 100, lambda n: f"roll {n - 1}d6 d8"),
    Limit("a target", 99, "roll d6 vs {}".format),
    Count(
        "gifts",
        100,
        lambda n: "allow char gift add luck" if n > 99 else "table",
        [character("Gift: Luck\n" * 99)],
    ),
    Count("items", 100, 'char item add "thing {}"'.format, [character("")]),
    Count("flaws", 5, "flaw add Flaw {}".format, ["table set flaws on", *VEX]),
    Limit(
        "characters in a flaw", 60, lambda n: f"flaw add {'x' * n}", ["table set flaws on", *VEX]
    ),
    Limit("combatants", 200, lambda n: f"spawn {n - 61} human soldier", FIGHT),
    Count(
        "sides",
        10,
        lambda n: f"spawn human soldier side Gang{n}" if n > 2 else "table",
        ["fight start"],
    ),
    Limit(
        "hidden combatants",
        200,
        lambda n: f"spawn {n - 1} human soldier hidden",
        ["spawn human outlaw hidden"],
    ),
    Limit(
        "attackers in one command",
        50,
        "allow as Foe 1-{} attack Vex".format,
        [*FIGHT, "initiative ready"],
    ),
    Count(
        "open attacks",
        50,
        "allow as Foe {0} attack Mark {0}".format,
        [*FIGHT, "spawn 51 human soldier named Mark", "initiative ready", *WAITING],
    ),
    Limit("days of privation", 30, "deprive Vex of water {} days".format, VEX),
    Limit("days of rest", 365, "rest Vex {} days".format, VEX),
    Limit(
        "helpers in a challenge",
        20,
        lambda n: f"challenge Foe 1-{n + 1} body together vs 3 successes",
        FIGHT,
    ),
    Count("tracks", 25, 'progress new "Task {}"'.format),
    Limit("successes of a track", 1000, "progress new Hull {}".format),
    Limit("rounds of a hazard", 100, "hazard Vex suffocation {} rounds".format, VEX),
    Limit(
        "blows of a hazard",
        200,
        lambda n: f"hazard Foe 1-{3 if n % 2 else 4} debris {n // (3 if n % 2 else 4)} times",
        FIGHT,
    ),
    Limit("gravity", 10, "gravity {}".format),
    Limit("metres of a fall", 100_000, "fall Vex {} m".format, VEX),
    Limit("an object's Invulnerability", 20, "object Door invulnerability {}".format),
    Count("villains", 100, "villain new human outlaw named Boss {}".format),
    Count("encounters", 50, "encounter add Dock {}: human outlaw".format),
    Count("lines of an encounter", 10, lambda _: "encounter add Docks: human outlaw"),
    Count("vehicles", 25, "vehicle economy car Cab {}".format),
    Limit("capacitors", 100, "hyperspace new weak {}".format),
]
TRI_STAT = [
    Limit("a Level", 100, "char set tough {}".format, KIRA),
    Limit("a squad", 50, "spawn {} Foe".format, TRI),
    Limit("letters in a label", 40, lambda n: f'char set special attack 1 "{"x" * n}"', KIRA),
    Count("Attributes", 60, 'char add special attack 1 "Bolt {}"'.format, KIRA),
    Count("Defects", 60, 'char add phobia 1 "Fear {}"'.format, KIRA),
    Count(
        "Skills",
        80,
        f'char add {REPEATING} 1 "Art {{}}"'.format,
        KIRA,
    ),
    Limit("Specialisations", 12, lambda n: "char set computers 1 " + each('"Art {}"', n), KIRA),
    Limit("burns", 20, lambda n: character("Burning: 1 for 2 rounds\n" * n, TRI_FILE), TRI),
    Limit("builds", 20, builds, TRI),
    Limit("depth of builds", 3, nest, TRI),
    Count("kinds of item", 60, 'char item add "thing {}" minor'.format, KIRA),
    Limit("items of a kind", 999, 'char item add {} "nails" minor'.format, KIRA),
    Limit("modifiers", 12, lambda n: "roll body" + " +1" * n, KIRA),
    Limit("a modifier", 200, "roll body +{}".format, KIRA),
    Limit("rivals", 20, "as Kira roll body vs Foe 1-{}".format, SQUAD),
    Count("helpers", 20, "as Foe {} assist Kira body +50".format, SQUAD),
    Limit(
        "points of a push",
        10,
        "allow push flight {}".format,
        [*KIRA, "char add flight 1", "award Kira 20"],
    ),
    Limit(
        "Tri-Stat combatants",
        200,
        lambda n: f"spawn {n - 161} Foe",
        [*SQUAD, *["spawn 50 Foe"] * 2],
    ),
    Limit("targets of an attack", 20, "allow as Kira attack Foe 1-{}".format, BOUT),
    Count("open Tri-Stat attacks", 50, lambda n: f"allow as Foe {n} attack Foe {n + 1} +50", BOUT),
    Count("objects", 50, 'object "Door {}" rating 1'.format, TRI),
]
LIMITS = [*TABLE, *FILES, *MYRIAD, *TRI_STAT]
