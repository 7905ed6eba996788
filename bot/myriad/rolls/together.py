"""Rolls of several people: challenges and assists."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome
from bot.game.call import Call
from bot.game.cast import controls
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.reader import Missing, Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt, consequence_of, offer_claims, settle, tell
from bot.myriad.rolls.line import Asked, read_roll, read_rollers
from bot.myriad.rolls.pool import resized_by_gifts
from bot.myriad.rolls.result import shown
from bot.myriad.rolls.rolling import roll_as_asked, roll_words
from bot.myriad.rolls.wish import VOCABULARY, NoCharacter, Wish, own_words
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Role
from grammar.myriad import ROLL
from grammar.words import Word

commands: Commands[Call] = Commands("Rolls")
MOST_ASSISTS = 20


@commands.add(
    "challenge",
    "NAMES ROLL [vs NAMES ROLL]",
    "challenge Vex, Mercenary 1 body athletics",
    "challenge Vex speed evasion vs Mercenaries mind observation rote",
    completes=roll_words,
)
def challenge(call: Call) -> Reply:
    """Everyone rolls against 3, and the most successes win.

    Each `vs` begins another group, which rolls what the last one did unless it says otherwise.
    """
    scene, line = Scene(call), call.read(ROLL)
    attempts: list[Attempt] = []
    terms: list[Word] = []
    for index, group in enumerate([line.words, *(each.words for each in line.against)]):
        words = Reader(call.line, group)
        named: list[Sheet | None] = [*read_rollers(call, words)]
        terms = group[words.at :] or terms
        if not terms:
            raise Missing("Say who is in the challenge, and what they roll.")
        for sheet in named or [None if index else CAST.acting(call)]:
            attempt = roll_as_asked(scene, Asked(_wish_of(call, sheet, terms)))
            if sheet is None and index:
                attempt = replace(attempt, mine=replace(attempt.mine, who=f"Opposition {index}"))
            if any(attempt.mine.who == other.mine.who for other in attempts):
                raise Refusal(f"{bold(attempt.mine.who)} is in this challenge twice.")
            attempts.append(attempt)
    if len(attempts) < 2:
        raise Missing("A challenge needs at least two rollers.")
    secret = max(attempt.secret for attempt in attempts)
    _rank(scene, [settle(scene, replace(attempt, secret=secret)) for attempt in attempts])
    if secret:
        return scene.reply(Privacy.SPEAKER_AND_HOSTS, "A challenge is rolled in secret.")
    return scene.reply()


def _wish_of(call: Call, sheet: Sheet | None, terms: list[Word]) -> Wish:
    words, wish = Reader(call.line, terms), Wish(sheet)
    own = own_words(sheet if sheet and controls(call, sheet) and not sheet.hosted else None)
    try:
        while words:
            wish.read(words, VOCABULARY, own)
    except NoCharacter as error:
        raise Refusal("Name who rolls that, before it.", error.span) from None
    if wish.progress is not None:
        raise Refusal("A challenge makes no progress.", wish.progress_at)
    return wish


def _rank(scene: Scene, attempts: list[Attempt]) -> None:
    ranked = sorted(attempts, key=lambda attempt: -attempt.result.won)
    most = ranked[0].result.won
    leaders = [bold(each.mine.who) for each in ranked if each.result.won == most]
    if not most:
        scene.say("Nobody scores a success.")
    else:
        verb = "wins the challenge" if len(leaders) == 1 else "tie"
        scene.say(f"{listed(leaders)} {verb} with {ranked[0].result}.")
    for attempt in ranked:
        dice = shown(attempt.mine.faces, attempt.to_beat)
        against = f" vs {shown(attempt.penalty, attempt.target)}" if attempt.penalty else ""
        by_rote = " by rote" if attempt.rote else ""
        scene.say(f"{attempt.mine.who}, {attempt.result}{by_rote}: {dice}{against}")
        offer_claims(scene, attempt, named=True)


@commands.add("assist", "NAME ROLL", "as Mercenary 1 assist Vex mind craft", completes=roll_words)
def assist(call: Call) -> Reply:
    """Help with someone's next roll. A success gives them a d8, and a botch ruins the task."""
    scene, helper, master = Scene(call), CAST.actor(call), CAST.take(call)
    if helper.id == master.id:
        raise Refusal("Nobody can assist themselves.")
    if len(master.assists) >= MOST_ASSISTS:
        raise Refusal(f"A roll can have at most {MOST_ASSISTS} assistants.")
    call.skip_to(call.words.span[1])
    asked = read_roll(call, helper)
    if asked.theirs or asked.wish.secret:
        raise Refusal(
            f"An assist is an open roll against a number: {code('assist Vex mind craft')}."
        )
    asked.wish.purpose = Purpose.ASSIST
    attempt = roll_as_asked(scene, asked)
    tell(scene, replace(attempt, deed=f"assists {master.name}", about=(master.id,)))
    return scene.reply()


@consequence_of(Purpose.ASSIST)
def _assisted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    helper, master = scene.sheet(attempt.mine.character), scene.sheet(attempt.about[0])
    source = f"{helper.name}'s assist"
    assists = [die for die in master.assists if die.source != source]
    if attempt.result.won:
        (die,) = resized_by_gifts(helper, Situation(Purpose.ASSIST), [Die(8, source, Role.ASSIST)])
        assists.append(die)
        scene.say(f"{master.name}'s next roll has a bonus d{die.sides}.")
    elif attempt.result.outcome is Outcome.BOTCH and not helper.follows(Rule.SAFE_ASSISTS):
        scene.say("The botch ruins the task.")
    scene.put(replace(master, assists=tuple(assists)))
