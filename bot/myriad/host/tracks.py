"""Named progress tracks, for long tasks that several rolls finish."""

import msgspec
from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.call import Call
from bot.game.cast import LONGEST_NAME
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, quoted
from bot.game.names import Names
from bot.game.records import Shelf
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import stunt
from bot.myriad.rolls.attempt import PROGRESS_PER_SUCCESS, Attempt
from bot.myriad.rolls.claiming import after_a_claim
from bot.myriad.rolls.line import read_roll
from bot.myriad.rolls.rolling import roll_as_asked, roll_words
from bot.myriad.rolls.telling import tell
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Action
from grammar.words import Kind, Sign, name_key

commands: Commands[Call] = Commands("Challenges")
MOST_TRACKS, LONGEST_TRACK = 25, 1000
_WORKED_ON = "track"


class Track(msgspec.Struct, frozen=True):
    id: int
    name: str
    goal: int = 100 // PROGRESS_PER_SUCCESS
    done: int = 0
    """Like the goal, in successes."""

    def __str__(self) -> str:
        done = min(self.done, self.goal)
        state = "finished" if done == self.goal else f"{100 * done // self.goal}%"
        return f"{bold(self.name)}: {state} ({done} of {self.goal} successes)"


TRACKS = Shelf("myriad.track", Track)


def _names(call: Call) -> list[str]:
    return [track.name for track in call.table.all(TRACKS)]


def _take(call: Call) -> Track:
    tracks = Names((track.name, track) for track in call.table.all(TRACKS))
    return call.words.take("a progress track", tracks, hint=f"{code('progress')} lists them.")


def _keep(call: Call, track: Track) -> str:
    call.table.put(TRACKS, track.id, track)
    return str(track)


@commands.add("progress", "[NAME]", "progress", look=True, completes=_names)
def progress(call: Call) -> Reply:
    """List the progress tracks, or show one."""
    lines = "\n".join(map(str, [_take(call)] if call.words else call.table.all(TRACKS)))
    none = f"There are no progress tracks. The Host starts one with {code('progress new')}."
    return Reply(lines or none, privacy=Privacy.QUIET)


@commands.add(
    "progress new", "NAME [SUCCESSES]", "progress new Rondo 40", "progress new Hull", host=True
)
def new_track(call: Call) -> Reply:
    """Start a track for a long task. It takes 20 successes, at 5% each, unless you say."""
    words = call.words
    counted_out = len(words.words) > 1 and words.words[-1].kind is Kind.NUMBER
    name = words.free_text("a name for the track", len(words.words) - counted_out)
    track = Track(call.table.new_id(), name)
    track = replace(track, goal=words.number("The successes", 1, LONGEST_TRACK) or track.goal)
    if len(name) > LONGEST_NAME or not name_key(name):
        raise Refusal(f"A track's name needs a letter, and at most {LONGEST_NAME} characters.")
    if name_key(name) in map(name_key, _names(call)):
        raise Refusal(f"There is already a track called {bold(name)}.")
    if len(_names(call)) >= MOST_TRACKS:
        raise Refusal(f"A table can have at most {MOST_TRACKS} tracks.")
    return Reply(_keep(call, track))


@commands.add("progress set", "NAME N|+N|-N", "progress set Hull +2", host=True, completes=_names)
def set_track(call: Call) -> Reply:
    """Set a track's successes, add some or take some away."""
    track, words = _take(call), call.words
    relative = words.signed(Sign.PLUS) or words.signed(Sign.MINUS)
    number = words.take_number("the successes", -LONGEST_TRACK, LONGEST_TRACK)
    if "%" in call.line.text[words.span[0] : call.line.end]:
        number = int(number * track.goal / 100)
    if number > track.goal and not relative:
        goal = counted(track.goal, "success", "successes")
        raise Refusal(f"{bold(track.name)} is finished at {goal}.", words.span)
    done = max(0, min(track.done, track.goal) + number if relative else number)
    return Reply(_keep(call, replace(track, done=done)))


@commands.add("progress drop", "NAME", "progress drop Rondo", host=True, completes=_names)
def drop_track(call: Call) -> Reply:
    """Remove a track."""
    track = _take(call)
    call.table.put(TRACKS, track.id, None)
    return Reply(f"{bold(track.name)} is removed.")


@commands.add(
    "work",
    "TRACK ROLL",
    "work Hull mind craft",
    aliases=["work on"],
    completes=lambda call: [*_names(call), *roll_words(call)],
)
def work(call: Call) -> Reply:
    """Roll to advance a track by your successes. A botch ruins all that has been done.

    In a fight it is a stunt.
    """
    scene, track = Scene(call), _take(call)
    if track.done >= track.goal:
        raise Refusal(f"{bold(track.name)} is finished.")
    call.skip_to(call.words.span[1])
    again = f"work {quoted(track.name)} {call.line.text[call.start : call.line.end].strip()}"
    asked = read_roll(call, CAST.acting(call))
    if asked.wish.secret or asked.wish.progress is not None:
        raise Refusal("A track is public, and keeps its own progress.")
    noted = (_WORKED_ON, str(track.id))
    attempt = replace(roll_as_asked(scene, asked), noted=noted, spent=track.done)
    if worker := asked.wish.sheet:
        stunt(scene, worker, Action.STUNT)
    attempt = tell(scene, attempt)
    track = _worked(track, attempt)
    scene.say(_keep(call, track))
    if track.done < track.goal and not call.table.has(COMBATANTS, attempt.mine.character):
        scene.choices.append(Choice("Roll again", again, actor=attempt.mine.character or None))
    return scene.reply()


def _worked(track: Track, attempt: Attempt) -> Track:
    botch = attempt.result.outcome is Outcome.BOTCH
    return replace(track, done=0 if botch else max(0, track.done + attempt.result.won))


@after_a_claim
def _rework(scene: Scene, attempt: Attempt, before: Attempt) -> None:
    """Only the difference counts, because others may have worked on it since."""
    noted = attempt.noted
    track = scene.table.get(TRACKS, int(noted[1])) if noted[:1] == (_WORKED_ON,) else None
    if track:
        lost = before.spent if before.result.outcome is Outcome.BOTCH else 0
        undone = replace(track, done=track.done + lost - before.result.won)
        scene.say(_keep(scene.call, _worked(undone, attempt)))
