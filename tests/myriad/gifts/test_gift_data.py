"""Templates, the checks on loading, and what `lookup` makes of a gift's data."""

import msgspec
import pytest

from bot.myriad.catalogue.books import GEAR, GIFTS
from bot.myriad.catalogue.checking import faults
from bot.myriad.catalogue.origins import Gift
from bot.myriad.catalogue.templates import TemplateError, expanded
from bot.myriad.gifts.describing import what_the_bot_does


def gift(**fields):
    return msgspec.convert({"id": "knitting", "name": "Knitting", **expanded(fields)}, Gift)


def test_a_template_is_filled_in_and_added_to():
    own = {"hook": "flag", "rule": "haggles"}
    bonus, flag = gift(template="specialty", skills=["craft"], powers=[own]).powers
    assert (bonus.dice, bonus.offered_on, flag.rule) == ((12,), {"craft"}, "haggles")


@pytest.mark.parametrize(
    ("template", "error"), [("speciality", "no template speciality"), ("secrets", "key skills")]
)
def test_a_template_must_exist_and_be_filled(template, error):
    with pytest.raises(TemplateError, match=error):
        gift(template=template)


@pytest.mark.parametrize(
    ("power", "fault"),
    [
        ({"when": {"skills": ["sewing"]}}, '"sewing" in skills is not a Trait or a skill'),
        ({"add": ["wit"]}, '"wit" in add'),
        ({"when": {"gift_charged": "lucky"}}, '"lucky" in gift_charged is not a gift'),
        ({"when": {"with_gifts": ["lucky"]}}, '"lucky" in with_gifts'),
        ({"when": {"weapon_ids": ["crochet"]}}, '"crochet" in weapon_ids'),
        ({"exhausts": True}, "needs a recharge"),
    ],
)
def test_a_mistake_is_named_with_its_gift(power, fault):
    (found,) = faults(gift(powers=[{"hook": "dice", **power}]), GIFTS, GEAR)
    assert found.startswith("Knitting: ")
    assert fault in found


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("fast-talk", "By itself: adds d12 on Reason or Trick"),
        ("climbing", "Left to the table: "),
        ("luck", "Offered as a claim: rolls one die again, which exhausts it"),
        ("overconfidence", "When you name it in a command: adds d12 and a d12 penalty"),
        ("burglar load-out", "By command: `restock`"),
        ("legal authority", "tracks its charge"),
    ],
)
async def test_lookup_says_what_the_bot_does(table, name, line):
    assert line in (await table.say(f"@ann lookup gift {name}")).text


def test_lookup_has_something_to_say_of_every_gift():
    assert [g.id for g in GIFTS.values() if not any(t for _, t in what_the_bot_does(g))] == []
