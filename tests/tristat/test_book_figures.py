"""Catalogue figures that are easy to misread, with the values that the book gives."""

import pytest

from bot.tristat.catalogue.attacks import Ability
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.catalogue.defects import DEFECTS
from bot.tristat.catalogue.gear import WEAPONS
from bot.tristat.catalogue.skills import SKILLS


@pytest.mark.parametrize(
    ("skill", "stats"),
    [
        ("gaming", ("mind", "soul", "body")),
        ("mechanics", ("mind", "body")),
        ("medical", ("mind", "body")),
        ("sports", ("body", "mind", "soul")),
        ("stealth", ("body", "mind")),
        ("wilderness-survival", ("mind", "body")),
        ("wilderness-tracking", ("mind", "soul")),
    ],
)
def test_a_skill_lists_its_usual_stat_and_then_its_occasional_ones(skill, stats):
    assert SKILLS[skill].stats == stats


def test_fangs_use_a_specialisation_that_unarmed_attack_offers():
    fangs = ATTRIBUTES["natural-weapons"].options["fangs"].attack
    assert (fangs.skill, fangs.specialisation) == ("unarmed-attack", "Bites")
    assert "Bites" in SKILLS["unarmed-attack"].specialisations


@pytest.mark.parametrize("stat", ["body", "mind", "soul"])
def test_less_capable_can_take_a_whole_stat_from_11_to_3(stat):
    (effect,) = DEFECTS["less-capable"].options[stat].instead
    assert 11 + effect.at(16, "").source.amount == 3


def test_a_thrown_knife_is_concealable_and_not_muscle_powered():
    assert WEAPONS["thrown-knife"].abilities == {Ability.CONCEALABLE: 1}
