from string import Formatter

import pytest

from actions import wording
from bot import wording as channels_wording
from kbqa_engine import signals
from kbqa_engine.language import Phrase, detect_language

NAMED = vars(wording) | vars(channels_wording) | vars(signals)
PHRASES = {name: value for name, value in NAMED.items() if isinstance(value, Phrase)}


@pytest.mark.parametrize("name", PHRASES)
def test_both_languages_have_the_phrase_and_its_values(name):
    phrase = PHRASES[name]
    english, chinese = ({part[1] for part in Formatter().parse(text)} - {None} for text in vars(phrase).values())
    assert english == chinese
    assert (detect_language(phrase.english), detect_language(phrase.chinese)) == ("en", "zh-Hans")
