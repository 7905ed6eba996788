import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.line import read_line
from grammar.myriad import ROLL
from grammar.parser import WORDS, Misread, leading_words
from grammar.words import Sign, name_key


def words(text):
    return WORDS.read(read_line(text), 0)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Troödon, Ka’ren", ["troodon", "karen"]),
        ("outlaw2", ["outlaw", "2"]),
        ("2d6d8 dodge", ["2d6", "d8", "dodge"]),
        ("“Old Tom” # not this", ["old tom"]),
        ('"a # b"', ["a # b"]),
        ("Ldum-Rabo speed-d8.", ["ldum", "rabo", "speed", "d8"]),
    ],
)
def test_text_is_cut_into_words(text, keys):
    assert [word.key for word in words(text)] == keys


def test_the_spaces_around_a_sign_are_kept():
    signs = [word.sign for word in words("d4 +d6+d8 + d10 −d12")]
    assert signs == [Sign.NONE, Sign.PLUS, Sign.JOINED, Sign.LOOSE, Sign.MINUS]


@pytest.mark.parametrize("name", ["Vex", "V'ra", "Vdara", "Versuskind", "V-9"])
def test_a_name_that_begins_like_vs_is_a_name(name):
    assert not ROLL.read(read_line(f"d8 {name}"), 0).against


def test_spaces_in_a_name_matter_only_between_numbers():
    assert name_key("Ray Gun") == name_key("raygun")
    assert name_key("Unit 1 2") != name_key("Unit 12")


def test_an_open_quote_is_marked():
    with pytest.raises(Misread) as error:
        words('ab "cd')
    assert error.value.span == (3, 4)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text() | st.text('d26 +-"#v.%'))
def test_every_word_lies_inside_the_command(text):
    line = read_line(text)
    assert all(0 <= word.start < word.end <= line.end for word in leading_words(line, 0))
