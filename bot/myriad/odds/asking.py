"""`odds`, for a roll and for an attack."""

from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from fractions import Fraction

from bot.dice.die import Faces, Outcome
from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.odds import Odds, Spread, answer, exactly, percent
from bot.game.reply import Refusal, Reply
from bot.myriad.attack import defences
from bot.myriad.attack.declaring import declare
from bot.myriad.attack.orders import AttackLine
from bot.myriad.attack.overtaking import why_moot
from bot.myriad.attack.run import Run
from bot.myriad.attack.state import Exchange
from bot.myriad.catalogue.attack_powers import Absorb, FailSafe, Modify, Save, SecondTry, Weaken
from bot.myriad.catalogue.powers import Dice, Power, Replay, Reroll, Use
from bot.myriad.gifts import claims
from bot.myriad.odds import rolls, wounds
from bot.myriad.odds.clashes import defended
from bot.myriad.odds.public import PublicTable
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.chances import claimants
from bot.myriad.rolls.line import read_roll
from bot.myriad.rolls.rolling import before_claims, roll_words
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Rolls")

MOST_TARGETS = 3
MOST_DEFENCES = 4
_CLAIMS: tuple[type[Power], ...] = (
    *(Dice, Reroll, Replay, FailSafe, SecondTry),
    *(Modify, Weaken, Absorb, Save),
)


@commands.add(
    "odds",
    "ROLL | attack ATTACK [or ANOTHER]",
    "odds d12 d8 d6 vs 2d10",
    "odds mind craft favor need 2",
    "odds 2d6 or d12",
    "odds attack Mercenary 1",
    slash=True,
    look=True,
    completes=lambda call: ["attack", *roll_words(call)],
)
def odds(call: Call) -> Reply:
    """Give the exact chances of a roll or an attack, without making it.

    It takes whatever `roll` takes, or `attack` and whatever that takes. `or` compares two.
    The Host's sheets are secret, so a player's odds count each as a typical, unarmored human.
    `odds chart ...` draws them.
    """
    return answer(call, of_a_roll, of_an_attack)


def _as_known(call: Call) -> Scene:
    if not call.is_host:
        CAST.acting(call)
        call.table = PublicTable(call.table)
    return Scene(call)


def _guessed(call: Call, sheets: list[Sheet]) -> list[str]:
    names = [*dict.fromkeys(sheet.name for sheet in sheets if sheet.hosted and not call.is_host)]
    estimate = (
        f"An estimate: the Host's sheets are secret, so I count {listed(names)} as typical: "
        "human, with d6 Traits and combat skills, no armor and no gifts."
    )
    return [estimate] if names else []


def _left_out(names: list[str]) -> list[str]:
    return [f"Leaves out claims: {listed([*dict.fromkeys(names)])}."] if names else []


def of_a_roll(call: Call) -> Odds:
    scene, sheet = _as_known(call), CAST.acting(call)
    with from_the_sheet(sheet) if sheet else nullcontext():
        asked = read_roll(call, sheet)
    attempt, favor = before_claims(scene, asked), asked.wish.favor
    chances = rolls.results(attempt, favor=favor)
    outcomes, successes = rolls.outcomes(chances), dict[int, Fraction]()
    rows: dict[str, Fraction] = {}
    for result in sorted(chances, key=lambda result: result.rank):
        rows[str(result)] = rows.get(str(result), 0) + chances[result]
        scored = 0 if result.outcome is Outcome.TIE else result.successes
        successes[scored] = successes.get(scored, 0) + chances[result]
    glitch = Fraction() if attempt.rote else rolls.glitch_chance(attempt.mine.faces, favor=favor)
    sheets = [scene.sheet(each.character) for each in attempt.participants() if each.character]
    exact = {
        "odds": exactly(outcomes),
        "successes": {str(number): str(successes[number]) for number in sorted(successes)},
        "glitch": str(glitch),
    }
    notes = [f"Glitch: {percent(glitch)}"] if glitch else []
    return Odds(
        _title(attempt, favor=favor),
        "success",
        outcomes[Outcome.SUCCESS],
        [Spread("", rows)],
        exact,
        [*notes, *_left_out([*_claims_on(scene, attempt)]), *_guessed(call, sheets)],
        asked.wish.secret or (call.is_host and any(each.hosted for each in sheets)),
    )


def _claims_on(scene: Scene, attempt: Attempt) -> Iterator[str]:
    for each, sheet in claimants(scene, attempt):
        offers = claims.on_a_plain_roll(sheet, each.situation, each.faces, likely=True)
        yield from (offer.name for offer in offers)


def _dice(faces: Faces) -> str:
    sizes = sorted(Counter(rolled.die.sides for rolled in faces).items(), reverse=True)
    return " ".join(f"{dice if dice > 1 else ''}d{sides}" for sides, dice in sizes) or "no dice"


def _title(attempt: Attempt, *, favor: bool) -> str:
    mine, theirs = attempt.mine, attempt.theirs
    parts = [f"{bold(mine.who)}," if mine.character else "", _dice(mine.faces)]
    parts += ["with favor" if favor else "", "by rote" if attempt.rote else ""]
    parts += [f"vs {_dice(theirs.faces) if theirs else attempt.target}"]
    parts += [f"and {_dice(attempt.penalty)}"] if attempt.penalty else []
    parts += [f"(need {attempt.need})"] if attempt.need > 1 else []
    return " ".join(filter(None, parts))


def of_an_attack(call: Call) -> Odds:
    scene, sheet, declared = _as_known(call), CAST.actor(call), list[Exchange]()

    def hold(_: Scene, exchange: Exchange) -> Reply:
        declared.append(exchange)
        return Reply("")

    declare(scene, sheet, AttackLine(call, sheet), hold)
    if not declared:
        raise Refusal("That is not an attack against a defence, so I have no odds for it.")
    exchange, spreads, sheets = declared[0], list[Spread](), [scene.fresh(sheet)]
    clashes = [clash for clash in exchange.clashes if not why_moot(scene.table, clash)]
    if not clashes:
        raise Refusal(f"It can do nothing: {why_moot(scene.table, exchange.clashes[0])}.")
    for clash in clashes[:MOST_TARGETS]:
        run = Run(scene, Exchange(exchange.id, exchange.title, (clash,)))
        weapon = f" ({clash.attacker.arm})" if clash.attacker.arm != clashes[0].attacker.arm else ""
        spreads += _under_each_defence(run, f"{clash.defender.name}{weapon}")
        sheets.append(scene.sheet(clash.defender.character))
    notes = _left_out([name for each in sheets for name in _claimable(each)])
    notes += ["Each attack is reckoned as if it were the only one."] if clashes[1:] else []
    notes += [f"Only the first {MOST_TARGETS} targets are shown."] if clashes[MOST_TARGETS:] else []
    exact = {
        "odds": exactly(spreads[0].chances),
        "defences": {each.label: exactly(each.chances) for each in spreads},
    }
    hit = 1 - spreads[0].chances[wounds.MISS]
    notes += _guessed(call, sheets)
    return Odds(exchange.title, "to hit", hit, spreads, exact, notes, secret=call.is_host)


def _under_each_defence(run: Run, target: str) -> list[Spread]:
    """The safest comes first. A counter is followed by what it could do to the attacker."""
    groups = []
    for defence in defences.legal(run.table, run.clash)[:MOST_DEFENCES] or [defences.Defence()]:
        if (trial := defended(run, defence)) is None:
            continue
        how = f"counters with {defence.arm.name}" if defence.arm else "dodges"
        how = "cannot defend" if trial.clash.defender.passive else how
        how += f" ({defence.gift.name})" if defence.gift else ""
        group = [Spread(f"{target} {how}", wounds.results(trial))]
        if trial.clash.defender.effect:
            back = f"{target}'s {trial.clash.defender.arm} on {trial.clash.attacker.name}"
            group.append(Spread(back, wounds.results(trial, attacker=True)))
        groups.append(group)
    if not groups:
        raise Refusal("No dice would be rolled against that.")
    groups.sort(key=lambda group: (-group[0].chances[wounds.MISS], -len(group)))
    return [spread for group in groups for spread in group]


def _claimable(sheet: Sheet) -> Iterator[str]:
    for hook in _CLAIMS:
        for at, power in sheet.powers(hook):
            for_a_skill = isinstance(power, Dice) and power.offered_on
            if power.use is Use.CLAIM and not (sheet.gifts[at].exhausted or for_a_skill):
                yield sheet.gifts[at].name
