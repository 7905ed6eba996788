"""Seeded ways to spoil a line or a file. `FUZZ_SEEDS=100:200` picks other seeds than the usual."""

import copy
import os
import re

from bot.game.call import LONGEST_COMMAND

NUMBERS = [
    *("0", "1", "2", "-1", "00", "007", "+0", "-0", "13", "50", "99", "100", "101", "999", "9999"),
    *("100000", "999999999", str(2**31), str(2**63), str(2**64), "9" * 30, "9" * 400),
    *("1.5", ".5", "0.0", "1.", "1,000", "1_0", "1e9", "1e999", "1e-999", "0x10", "1/0", "50%"),
    *("0." + "0" * 40 + "1", "nan", "inf", "-inf", "٣", "３", "²", "½", "Ⅷ", "①", "१२", "𝟗"),
    *("d0", "0d6", "d1", "100d12", "101d6", "d%", "d٦", "d" + "9" * 30, "9" * 30 + "d6"),
]
ODDITIES = [
    *"\0\x02\x03\x04\x05\x06\x07\x1b\x7f\x85\t\r\n\xa0\xad\u200b\u200d\u2028\ufeff\uffff",
    *"\ud800\udfff\u0301\u0345\u202e\u2066\u3164\U000e0041\U0010ffff",
    *"\"'“”`#@\\*_~|<>[](){}:;,.=&+-−%/!?$♪×",
    *"ﷺ㌀ßİǆﬃ¨😀",  # The first ones grow when they are normalised or folded.
    *('""', '" "', '"\u0301"', '"-"', "```", "אבג", "مرحبا", "e" + "\u0301" * 50, "👨‍👩‍👧"),
    *("@everyone", "<@1>", "<#1>", "<@&1>", "{0}", "%s", "https://a.b/", "../x", "None"),
    *("everyone", "all", "me", "and", "vs", "with", "to", "the", "named", "secret", "random"),
]
VALUES = [
    *(None, True, False, 0, 1, -1, 4, 12, 20, 21, 2**63, 10**400, 0.5, 1e308),
    *(float("nan"), float("inf"), "", " ", [], {}, [[]], [{}], {"value": {}}, {"": ""}),
]

_PIECE = re.compile(r"[0-9]+|[^\W0-9]+|\s+|.", re.DOTALL)


def seeds(usual):
    first, _, last = os.environ.get("FUZZ_SEEDS", f"0:{usual}").partition(":")
    return range(int(first), int(last))


def spoilt_line(random, line, others):
    """The line with a few changes, some of which borrow from the other lines."""
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        line = _changed(random, _PIECE.findall(line) or [""], _PIECE.findall(random.choice(others)))
    return line[:LONGEST_COMMAND]


def _changed(random, pieces, other):
    pick = random.choice
    at = max(random.randrange(len(pieces)), random.randrange(len(pieces)))  # Spare the verb.
    numbers = [index for index, piece in enumerate(pieces) if piece.isdigit()]
    odd, number, borrowed = pick(ODDITIES), pick(NUMBERS), other[random.randint(0, len(other)) :]
    before, piece, after = pieces[:at], pieces[at], pieces[at + 1 :]
    if numbers and random.random() < 0.3:
        pieces[pick(numbers)] = number
        return "".join(pieces)
    run = pick([odd, f"{odd} ", f"{number} ", piece, f"{piece} ", " " + "".join(pieces[at:])])
    room = max(0, pick([40, 200, LONGEST_COMMAND - len("".join(pieces))]))
    ways = [
        before,
        [*before, *after],
        [*before, *borrowed],
        [*pieces, " ", *borrowed],
        [*pieces, " ", pick([odd, number])],
        [*before, pick([odd, number]), *after],
        [*before, piece, pick([odd, f" {odd} ", f" {number} "]), *after],
        [*before, f'"{pick([piece, odd, piece + odd, odd * 40])}"', *after],
        [*before, run * (room // max(1, len(run))), piece, *after],
    ]
    return "".join(pick(ways))


def spoilt_text(random, text, others):
    """The bytes of a file with a line changed, lost, moved, borrowed or repeated."""
    lines = text.split("\n")
    for _ in range(random.choice([1, 1, 2, 3])):
        at = random.randrange(len(lines))
        line, borrowed = lines[at], random.choice(others)
        lines[at : at + 1] = random.choice(
            [
                *[[spoilt_line(random, line, others)]] * 3,
                [line, spoilt_line(random, borrowed, others)],
                [line, borrowed],
                [line] * random.choice([2, 30, 900]),
                [random.choice(lines)],
                [""],
            ]
        )
    return "\n".join(lines).encode(errors="surrogatepass")


def spoilt_bytes(random, text):
    data = text.encode()
    at, noise = random.randrange(len(data)), random.randbytes(random.randint(1, 4))
    nest = random.choice([b"[", b'{"a":', b"{a=", b"a.", b"Begin\n", b"[\n"]) * 5000
    return random.choice(
        [data[:at], *(data[:at] + put + data[at + 1 :] for put in (noise, nest, b"9" * 5000))]
    )


def spoilt_tree(random, tree, others):
    """Parsed JSON or TOML, with a value of the wrong kind, size or place."""
    tree = copy.deepcopy(tree)
    for _ in range(random.choice([1, 1, 2])):
        spots = list(_spots(tree))
        (holder, key), (donor, given) = random.choice(spots), random.choice(spots)
        value, graft = holder[key], copy.deepcopy(donor[given])
        if isinstance(holder, dict) and random.random() < 0.2:
            key = given if isinstance(given, str) else random.choice(ODDITIES)
        holder[key] = random.choice(
            [
                copy.deepcopy(random.choice(VALUES)),
                random.choice([*ODDITIES, *NUMBERS]),
                spoilt_line(random, value, others) if isinstance(value, str) else graft,
                value * random.choice([2, 4, 60]) if isinstance(value, list | int) else graft,
            ]
        )
    return tree


def _spots(tree):
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from _spots(tree[key])
