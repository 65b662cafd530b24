"""A file as text: gzip, encodings and line ends."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import IO, cast

import chardet

from kbqa_engine.errors import InputError
from kbqa_engine.importing.notes import quoted

MAX_LINE_CHARACTERS = 1_000_000
BLOCK = 2**16
TELLING_BYTES = 20_000

# A few words in GBK often score as well in Big5 or Korean, so the rarer encodings must win by more.
_PRIORS = dict.fromkeys(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"], 1.0)
_PRIORS |= {"big5hkscs": 0.6, "cp932": 0.15, "cp949": 0.15, "cp1251": 0.15}
_CLOSE_RIVAL = 0.4
_LEADING_MARKS = re.compile("^\ufeff+", re.MULTILINE)

_UNDECODABLE = "\udfff"  # no text holds a lone surrogate
codecs.register_error("kbqa-mark", lambda error: (_UNDECODABLE, cast(UnicodeDecodeError, error).end))


class File:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path, self._given_encoding = path, encoding
        self.name = plain_name(path)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.path.open("rb") as raw:
                yield cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if raw.peek().startswith(b"\x1f\x8b") else raw
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"Cannot read {self.path}: {getattr(error, 'strerror', None) or error}.") from None

    @cached_property
    def encoding(self) -> str:
        try:
            b"\0\0\0\0".decode(name := self._given_encoding or self._guessed_encoding(), "replace")  # is it for text?
            return codecs.lookup(name).name
        except LookupError:
            raise InputError(f"There is no encoding {self._given_encoding!r}. Try gbk, big5 or cp1252.") from None

    @property
    def doubt(self) -> str | None:
        """Only Unicode proves itself, so the owner is shown what any other guess makes of the text."""
        if self._given_encoding or self.encoding.startswith("utf"):
            return None
        return f"read as {self._shown_in(self.encoding)}. If that looks wrong, pass --encoding"

    def blocks(self) -> Iterator[str]:
        """The text in pieces, with plain line ends."""
        line = 1
        with self.open() as raw, io.TextIOWrapper(raw, self.encoding, "kbqa-mark") as text:
            while block := text.read(BLOCK):
                if _UNDECODABLE in block:
                    line += block.partition(_UNDECODABLE)[0].count("\n")
                    raise InputError(
                        f"{self.path}, line {line}: it is not {self.encoding} text."
                        " Save the file as UTF-8, or name its encoding with --encoding."
                    )
                line += block.count("\n")
                yield _without_invisibles(block)

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(self._lines_by_block())

    def _lines_by_block(self) -> Iterator[list[str]]:
        number, rest = 1, ""
        for block in self.blocks():
            lines = (rest + block).split("\n")
            if len(lines[0]) > MAX_LINE_CHARACTERS:
                raise InputError(f"{self.path}, line {number}: it is longer than {MAX_LINE_CHARACTERS:,} characters.")
            rest = lines.pop()
            number += len(lines)
            yield lines
        yield [rest]

    def _guessed_encoding(self) -> str:
        guesses = chardet.detect_all(
            self._telling, ignore_threshold=True, include_encodings=_PRIORS, compat_names=False
        )
        scores = {guess["encoding"]: guess["confidence"] * _PRIORS.get(guess["encoding"] or "", 1) for guess in guesses}
        best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
        if not best:
            raise InputError(f"{self.path} is not text, nor an Excel workbook.")
        # Almost any bytes are valid in cp1252, so UTF-8 with a few stray ones must not be let through as that.
        letters = [letter for letter in self._telling.decode(errors="kbqa-mark") if not letter.isascii()]
        if not best.startswith("utf") and letters.count(_UNDECODABLE) < 0.3 * len(letters):
            return "utf-8"
        if rivals := [other for other in others if other and scores[other] >= _CLOSE_RIVAL * scores[best]]:
            readings = " or ".join(map(self._shown_in, [best, *rivals[:2]]))
            raise InputError(f"{self.path} may be {readings}. Save it as UTF-8, or say which with --encoding.")
        return best

    @cached_property
    def _telling(self) -> bytes:
        """The words outside ASCII. A large file may have none near its top, and English drowns a few Chinese ones."""
        words = b""
        with self.open() as raw:
            if (top := raw.read(BLOCK)).count(0) > top.count(b"\n") / 2:  # UTF-16 has one at each line end
                return top
            for block in chain([top], iter(lambda: raw.read(BLOCK), b"")):
                if not block.isascii():
                    found = re.split(rb"[\0-\x20,;]+", block + raw.readline(BLOCK))
                    words += b" ".join(word for word in found if not word.isascii()) + b" "
                if len(words) > TELLING_BYTES:
                    break
        return words

    def _shown_in(self, encoding: str) -> str:
        return f"{encoding} ({quoted(self._telling[:200].decode(encoding, 'replace').strip()[:30])})"


def plain_name(path: Path) -> Path:
    """The file's name without `.gz`."""
    return Path(path.stem if path.suffix.lower() == ".gz" else path.name)


def tidy(text: str) -> str:
    """Text that came by another way than `File.blocks`, made as a cell of a text file would be."""
    if text.isprintable():
        return text.strip()
    return _without_invisibles(text.replace("\ufeff", "")).replace("\r\n", "\n").replace("\r", "\n").strip()


def _without_invisibles(text: str) -> str:
    """Joined files keep their byte order marks, and a pasted no-break space would make two nodes of one name."""
    text = text.replace("\0", "").replace("\xa0", " ")
    return _LEADING_MARKS.sub("", text) if "\ufeff" in text else text
