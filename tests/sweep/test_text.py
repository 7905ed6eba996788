"""Whatever people write stays text, in messages and in files."""

import json
import re
from itertools import cycle

import pytest

from bot.game.markup import quoted
from tests.sweep.lines import addressed, aimed, commands, some
from tests.sweep.markup import NASTY, live

in_a_fight = pytest.mark.parametrize(
    ("game", "moment"), [("myriad", "fight"), ("tristat", "fight")]
)

# Each line is given with each text, and then so are the lines that show what it stored.
SLOTS = {
    "myriad": {
        "ann char rename {}": ["ann sheet", "bob attack {}", "ann tracker", "bob char list"],
        "ann save {} d8": ["ann save", "ann roll {}"],
        "hal define weapon {}: Good hand, Strike Short, Speed, Damage +1": ["ann lookup {}"],
        "ann char set motto {}": ["ann sheet story", "ann char export"],
        "ann char item add {}": ["ann sheet gear", "ann give {} to Kess"],
        "ann char gift add insider {}": ["ann sheet gifts"],
        "ann goal add {}": ["ann sheet story"],
        "ann money +1 # {}": ["ann sheet history"],
        "hal progress new {} 5": ["ann progress"],
        "hal encounter add Docks: 2 typical human outlaws named {}": ["hal encounter start Docks"],
        "hal villain new elite human outlaw named {}": ["hal villains", "hal spawn {}"],
        "hal vehicle aerodyne {}": ["ann vehicles"],
        "hal join Kess side {}": ["ann tracker"],
    },
    "tristat": {
        "ann char rename {}": ["ann sheet", "bob attack {}", "ann tracker", "ann char export"],
        "ann char add special attack 1 {}": ["ann sheet"],
        "ann char add phobia 1 {}": ["ann sheet attributes"],
        "ann char item add {} minor": ["ann sheet gear"],
        "hal spawn {} body 4": ["ann tracker"],
        "hal object {} rating 2": ["bob smash {}"],
    },
}


def rendered(outcome, people=()):
    """All that these messages render, link or ping, and should not."""
    found = []
    for shown in outcome.shown:
        found += live(shown.content)
        found += [f"ping {each}" for each in shown.pinged - {person.id for person in people}]
        found += [name for name in shown.files if not re.fullmatch(r"[a-z0-9.-]+", name)]
        for name in (name for name in shown.files if name.endswith(".md")):
            _, _, told = shown.files[name].decode().partition("\n")  # The title is the bot's.
            found += live(told.replace("*(secret)*", ""))
    return found


@pytest.mark.parametrize("text", NASTY)
def test_the_reader_finds_markup_that_is_left_as_it_was(text):
    assert live(text)


@in_a_fight
async def test_any_command_keeps_comments_arguments_and_display_names_as_text(
    laid, watcher, game, channel, hal, ann, bob
):
    found, echoes, texts, by_chat = [], 0, cycle(NASTY), cycle([False, False, True])
    for command in commands(game):
        person = hal if command.host else ann
        person.name = text = next(texts)
        lines = [f"{example} # {text}" for example in command.examples]
        for line in some([*lines, *aimed(command, [text, quoted(text)])], "text", 2):
            line = addressed(line, bob, channel)
            outcome = await watcher.say(person, channel, line, chat=next(by_chat), opener=person)
            found += [(line, faults)] if (faults := rendered(outcome, (hal, ann, bob))) else []
            echoes += "zq" in outcome.read_by(person)
    assert found == []
    assert echoes > len(commands(game))


@in_a_fight
async def test_what_is_stored_comes_back_as_text(laid, watcher, game, channel, hal, ann, bob):
    people, found = {"hal": hal, "ann": ann, "bob": bob}, []
    for slot, readers in SLOTS[game].items():
        for text in NASTY if "rename" in slot else some(NASTY, slot, 2):
            text = text[:20] if " save " in slot or " side " in slot else text  # Shorter names.
            with watcher.together():
                for step in slot, *readers, "hal log export secrets", "hal undo":
                    name, _, line = step.replace("{}", quoted(text)).partition(" ")
                    outcome = await watcher.say(people[name], channel, line)
                    assert outcome.ok or step != slot, outcome.read_by(people[name])
                    found += [(line, fault) for fault in rendered(outcome, people.values())]
    assert found == []


def _files(text):
    """Each kind of file that the bot reads, with the text wherever it takes any."""
    line, literal = " ".join(text.split()), json.dumps(text)
    head = f"Rondo character 1\nGame: {{}}\nName: {line}\n"
    traits = dict.fromkeys(["body", "speed", "mind", "will", "career"], 6)
    actor = {
        "name": text,
        "type": "character",
        "system": {**traits, "goals": [text], "skills": {text: {"marks": 1}}},
        "items": [{"type": "weapon", "name": text}, {"type": "gift", "name": text}],
    }
    myriad = "Legacy: Human\nUpbringing: Rural\nCareer: Soldier\n"
    myriad += "Traits: Body d8, Speed d8, Mind d6, Will d6, Legacy d4, Career d6\n"
    return [
        ("myriad", "char import", f'{head.format("Myriad Song")}{myriad}Item: "{line}"'),
        ("myriad", "char import human soldier", json.dumps(actor)),
        ("myriad", "homebrew add", f"[gift.odd]\nname = 'zq'\nsummary = {literal}"),
        ("tristat", "char import", f"{head.format('Tri-Stat dX')}Stats: Body 4, Mind 4, Soul 4"),
    ]


@pytest.mark.parametrize("text", NASTY, ids=range(len(NASTY)))
async def test_a_file_stays_text_and_so_do_its_mistakes(play, watcher, channel, hal, text):
    await play("hal host")
    watcher.freeze()
    for game, command, file in _files(text):
        for content in file, f"{file}\n{text}":
            with watcher.together():
                await play(f"hal table system {game}")
                outcomes = [
                    await watcher.say(hal, channel, command, files={"f.txt": content.encode()})
                ]
                assert outcomes[0].ok or content != file, outcomes[0].read_by(hal)
                for line in "sheet", "homebrew", "lookup zq", "char export", "log export secrets":
                    outcomes.append(await watcher.say(hal, channel, line))
            assert [fault for outcome in outcomes for fault in rendered(outcome)] == [], content
