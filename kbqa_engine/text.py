"""Text as it is compared. What is stored and shown stays as it was written."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache, partial

import opencc
from anyascii import anyascii

HAN_RANGES = ((0x3400, 0x9FFF), (0x20000, 0x3134F))
HAN = re.compile("[" + "".join(f"{chr(first)}-{chr(last)}" for first, last in HAN_RANGES) + "]")
# Letters and digits make a name. So do the signs of C++, C# and A+, and a point between digits.
_NOT_KEY_OR_LINE_BREAK = re.compile(r"[^\w+#\n](?<!\d\.(?=\d))")
# These describe a character by its parts, and OpenCC leaves the parts alone, even those on the next line.
_CHARACTER_DESCRIPTION = re.compile("[\u2ff0-\u2fff\u31ef]")
SENSE_ENDS = (")", "）")
_UNIT = re.compile(rf"(?:(?!{HAN.pattern})[^\W_]|(?<=\d)\.(?=\d))+[+#]*|\S")
_STEM = 5  # letters enough to tell words apart, and few enough to join `founded` with `founder`
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[A-Z])")
_SPACE_IN_CHINESE = re.compile(rf"(?<={HAN.pattern}) (?={HAN.pattern})")


@cache
def converter(direction: str) -> opencc.OpenCC:
    return opencc.OpenCC(direction)


@lru_cache(maxsize=256)  # a message and its names come back at every stage of a turn
def normalise(text: str) -> str:
    """One spelling for all widths, cases, spacings and Chinese scripts."""
    return _simplified(_folded(text))


def key(normalised: str) -> str:
    """What two spellings of one name share: `《a b》` and `ab` have one key, `c++` and `c` have two."""
    return _key_lines(normalised).replace("\n", "")


def keys_of(texts: Sequence[str]) -> list[str]:
    """The key of each text once it is normalised, several times faster than one by one."""
    composed = map(partial(unicodedata.normalize, "NFKC"), texts)
    # How many spaces there are makes no difference to a key.
    lines = "\n".join([text if text.isprintable() else _folded(text) for text in composed]).casefold()
    if not texts or _CHARACTER_DESCRIPTION.search(lines):
        return [key(normalise(text)) for text in texts]
    return _key_lines(_simplified(lines)).split("\n")


def _folded(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _simplified(text: str) -> str:
    return converter("t2s").convert(text) if HAN.search(text) else text


def _key_lines(lines: str) -> str:
    return _NOT_KEY_OR_LINE_BREAK.sub("", lines).replace("_", "")


class _Sounds(dict[int, str]):
    def __missing__(self, code_point: int) -> str:
        return self.setdefault(code_point, anyascii(chr(code_point)).lower())


_SOUNDS = _Sounds()


def sound(name_key: str) -> str:
    """A key in plain letters, which homophones (之琳, 芝琳) and accents (é, e) do not change."""
    return name_key.translate(_SOUNDS)


def split_sense(full_name: str) -> tuple[str, str]:
    """`Mercury (planet)` is the name `Mercury` with the sense `planet`. A sense may hold brackets of its own."""
    if full_name.endswith(SENSE_ENDS):
        depth = 0
        for position in range(len(full_name) - 1, 0, -1):
            depth += (full_name[position] in ")）") - (full_name[position] in "(（")
            if depth == 0:
                return full_name[:position].rstrip(), full_name[position + 1 : -1].strip()
    return full_name, ""


@lru_cache(maxsize=50_000)
def predicate_words(predicate: str) -> str:
    """`unitPrice`, `UNIT_PRICE` and `作 者` as the words that people would type."""
    words = normalise(_CAMEL_HUMP.sub(" ", predicate).replace("_", " "))
    return _SPACE_IN_CHINESE.sub("", words).strip(" :【】[]") or words


def units(normalised: str) -> list[tuple[int, int]]:
    """Where a name could begin and end: each Chinese character, each word such as `x1` or `c++`, each other sign."""
    return [unit.span() for unit in _UNIT.finditer(normalised)]


@lru_cache(maxsize=20_000)
def terms(normalised: str) -> frozenset[str]:
    """Chinese characters and the stems of other words: what two texts on one topic tend to share."""
    return frozenset(term(unit) for unit in _UNIT.findall(normalised) if unit[0].isalnum())


def term(unit: str) -> str:
    return unit[:_STEM]


def overlap(phrase: str, question_terms: frozenset[str]) -> float:
    """The share of a phrase's terms that a question has."""
    wanted = terms(phrase)
    return len(wanted & question_terms) / len(wanted) if wanted else 0.0


def as_typed(normalised: str, message: str) -> str:
    """Words of a normalised message in the user's own case and script, where their place can be told."""
    message = " ".join(message.split())
    whole = normalise(message)
    start = whole.find(normalised)
    return message[start : start + len(normalised)] if start >= 0 and len(whole) == len(message) else normalised
