"""No gift goes without a scene, or without a word on why it needs none."""

from importlib import import_module
from pathlib import Path

import pytest

from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.checking import CatalogueError, check
from bot.myriad.gifts.describing import attacks_of, gives_a_trait
from tests.myriad.gifts.shows import SHOWN


@pytest.fixture(scope="module")
def shown():
    for file in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.myriad.gifts.{file.stem}")
    return SHOWN


def does_something(gift):
    return bool(gift.powers or gift.gear or attacks_of(gift) or gives_a_trait(gift))


def test_every_gift_that_does_something_has_a_scene(shown):
    unseen = [key for key, gift in GIFTS.items() if does_something(gift) and key not in shown]
    assert not unseen, f"These gifts have no scene: {', '.join(unseen)}"


def test_every_scene_is_of_a_real_gift(shown):
    assert shown - set(GIFTS) == set()


def test_a_gift_that_the_bot_leaves_alone_says_so():
    idle = [key for key, g in GIFTS.items() if not (does_something(g) or g.left_to_the_table)]
    assert not idle, f"These gifts do nothing, and leave nothing to the table: {', '.join(idle)}"


def test_a_gift_that_names_something_that_does_not_exist_is_not_loaded():
    with pytest.raises(CatalogueError, match='Rondo Clout: "rondo-" in weapon_ids'):
        check(GIFTS, gear=())
