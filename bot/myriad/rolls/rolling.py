"""`roll`, saved rolls, and the Host's call for a roll."""

from collections.abc import Iterator
from contextlib import nullcontext

from msgspec.structs import replace

from bot.dice.die import Pool
from bot.game.call import Call
from bot.game.calling import called_for
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import code
from bot.game.reply import Refusal, Reply
from bot.myriad.gifts.declaring import declare, nameable
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.chances import claimed_by_order
from bot.myriad.rolls.line import SAVED, Asked, expanded, read_roll, read_rollers
from bot.myriad.rolls.pool import check_size, completed, for_the_other_side, stepped
from bot.myriad.rolls.telling import reply_to, tell
from bot.myriad.rolls.trying import penalties, thrown
from bot.myriad.rolls.wish import VOCABULARY, Declared, Hand, Wish, own_words
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.creation import stand_in
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Role

commands: Commands[Call] = Commands("Rolls")


def roll_words(call: Call) -> Iterator[str]:
    """For autocomplete."""
    yield from SAVED.completes(call)
    yield from (entry.name for entry in VOCABULARY.entries)
    sheet = CAST.acting(call)
    yield from nameable(sheet) if sheet else ()
    yield from (e.name for e in own_words(sheet).entries if not isinstance(e.value, Declared))
    yield from everyone(call)


def pool_of(
    scene: Scene,
    hand: Hand,
    extra: Pool,
    foe: Sheet | None,
    *,
    favor: bool = False,
    opposed: bool = True,
) -> tuple[Situation, Pool]:
    weapon, item = hand.arm or (None, None)
    situation = Situation(hand.purpose, hand.names, weapon, item=item, favor=favor, foe=foe)
    situation = replace(situation, opposed=opposed or hand.purpose is Purpose.DODGE)
    dice = [*hand.dice, *extra]
    if hand.sheet is None:
        return situation, tuple(dice)
    situation = declare(scene, hand.sheet, hand.gifts, situation)
    return situation, completed(hand.sheet, situation, dice, hand.activities)


def before_claims(scene: Scene, asked: Asked) -> Attempt:
    wish, sheet = asked.wish, asked.wish.sheet
    _require_dice(wish)
    foe = asked.theirs.sheet if asked.theirs else None
    assists, opposed = sheet.assists if sheet else (), asked.theirs is not None
    situation, pool = pool_of(scene, wish, assists, foe, favor=wish.favor, opposed=opposed)
    if sheet and sheet.assists:
        scene.put(replace(scene.fresh(sheet), assists=()))
    if steps := wish.steps + wish.steps_for_all:
        check_size(pool)
        pool = tuple(stepped(pool, steps))
    if wish.rote:
        _check_rote(scene, asked, pool)
    theirs, penalty = None, penalties(wish, situation)
    against = pool_of(scene, asked.theirs, penalty, sheet) if asked.theirs else None
    if foe and against:
        pool = (*pool, *for_the_other_side(foe, against[0]))
    mine = thrown(scene, wish, situation, pool)
    if against:
        theirs = thrown(scene, Wish(foe), *against)
        theirs, penalty = theirs if foe else replace(theirs, who="the opposition"), ()
    return Attempt(
        scene.table.new_id(),
        mine,
        theirs,
        scene.cup.roll(penalty),
        asked.target,
        wish.need,
        wish.rote,
        scene.call.speaker.id if wish.secret else "",
    )


def roll_as_asked(scene: Scene, asked: Asked) -> Attempt:
    wish, attempt = asked.wish, claimed_by_order(scene, before_claims(scene, asked))
    if wish.progress is None:
        return attempt
    text, (start, end) = scene.call.line.text, wish.progress_at
    return replace(attempt, progress=wish.progress, again=(text[:start], text[end:]))


def _require_dice(wish: Wish) -> None:
    if not (wish.dice or wish.names or wish.gifts):
        raise Refusal(f"There are no dice in that roll. Try {code('roll d8 d6')}.")


def _check_rote(scene: Scene, asked: Asked, pool: Pool) -> None:
    item = asked.wish.arm.item if asked.wish.arm else None
    if asked.theirs:
        scene.call.forbid("A contest cannot be taken by rote.")
    if any(die.role == Role.FUNCTION for die in pool) or (item and item.defective):
        scene.call.forbid("Function dice and Defective gear rule out a rote.")


@commands.add(
    "roll",
    "DICE [vs TARGET] [OPTIONS]",
    "roll d8 2d6",
    "roll mind craft favor limit d8 need 2 # fix the door",
    "roll speed evasion -d8 secret",
    "roll will presence vs d10 d6",
    "roll body athletics vs 3 +d12",
    aliases=["r"],
    slash=True,
    completes=roll_words,
)
def roll(call: Call) -> Reply:
    """Roll the dice, by the names on your sheet or without one.

    Name Traits, skills, weapons or loose dice. The target is 3 unless you say otherwise.
    `+d12` is a bonus and `-d8` a penalty. After `vs` comes a target, dice or a character. Options:
    `favor`, `limit d8`, `need 2`, `rote`, `secret`, `progress 20%`, and `increase` or `decrease`
    (before a term for that term, or last for every die).
    """
    scene, sheet = Scene(call), CAST.acting(call)
    with from_the_sheet(sheet) if sheet and sheet.hosted else nullcontext():
        asked = read_roll(call, sheet)
    return reply_to(scene, tell(scene, roll_as_asked(scene, asked)))


def _checked(call: Call, sheet: Sheet | None) -> None:
    """Refuse now a roll that could never be made later."""
    start = call.start
    _require_dice(read_roll(call, sheet or stand_in()).wish)
    call.skip_to(start)


@commands.add("save", "NAME ROLL", "save sneak speed evasion", completes=roll_words)
def save(call: Call) -> Reply:
    """Save a roll under a name of one word, or of several in quotes. `roll sneak` then rolls it."""
    return SAVED.save(call, VOCABULARY, _place_of_vs)


def _place_of_vs(call: Call) -> int:
    sheet = CAST.acting(call)
    _checked(call, sheet)
    line = expanded(call, sheet)
    return line.against[0].versus[0] if line.against else call.line.end


@commands.add("unsave", "NAME", "unsave sneak", completes=SAVED.completes)
def unsave(call: Call) -> Reply:
    """Forget a saved roll. `save` alone lists them."""
    return SAVED.unsave(call)


@commands.add(
    "call",
    "[NAMES] ROLL",
    "call Vex mind observation secret",
    "call mind observation",
    aliases=["call for"],
    host=True,
    slash=True,
    completes=roll_words,
)
def call_for_a_roll(call: Call) -> Reply:
    """Call for a roll. Each player presses a button to roll their own dice."""
    named = read_rollers(call, call.words)
    call.skip_to(call.words.span[1] if named else call.start)
    _checked(call, None)
    return called_for(call.rest(), named, CAST.all(call.table))
