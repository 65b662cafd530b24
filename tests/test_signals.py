import pytest

from kbqa_engine import signals


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("👍👍", "praise"),
        ("👎🏿!", "complain"),
        (":+1::skin-tone-3:", "praise"),
        ("[弱]", "complain"),
        (signals.vote("0123456789abcdef", False), "complain"),
        (signals.WELCOME, "greet"),
        ("👍 and the price?", None),
        ("👍👎", None),
        ("bot:up:", None),
    ],
)
def test_intent(text, intent):
    assert signals.intent(text) == intent
