"""Storing. The examples are model-written."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from kbqa_engine.errors import InputError
from kbqa_engine.faq import FaqMatch, FaqRow
from kbqa_engine.faq.matcher import Matcher
from kbqa_engine.records.faq import digest

PARKING = FaqRow("parking", "Where can I park my car?", "  Behind the shop.\n\nIt is {free}. ")
PETS = FaqRow("pets", "Are dogs allowed inside?", "On a lead.")
WIFI = FaqRow("wifi", "What is the wifi password?", "Ask at the till.")


def best_ids(faq, *rows):
    return [match.id for row in rows for match in faq.match(row.question) if match.confidence >= 0.5]


def counting(embed, batches):
    return lambda texts: batches.append(len(texts)) or embed(texts)


def test_an_empty_faq_needs_no_model(open_faq):
    faq = open_faq(embed=None)
    assert (faq.is_empty(), faq.match("hello"), faq.answer("parking")) == (True, [], None)


def test_an_answer_comes_back_word_for_word_after_a_restart(open_faq):
    open_faq().replace("shop", [PARKING, PARKING._replace(question="Is there a car park?"), PETS])
    assert open_faq().match(PARKING.question)[0].answer == PARKING.answer
    assert open_faq(embed=None).answer("parking") == FaqMatch(*PARKING, 1.0)
    assert not open_faq(embed=None).is_empty()


def test_an_import_replaces_its_own_source_and_others_see_it_at_once(open_faq):
    reader, writer = open_faq(), open_faq()
    writer.replace("shop", [PARKING])
    writer.replace("cafe", [WIFI])
    assert best_ids(reader, PARKING, PETS, WIFI) == ["parking", "wifi"]
    writer.replace("shop", [PETS])
    assert best_ids(reader, PARKING, PETS, WIFI) == ["pets", "wifi"]
    assert reader.answer("parking") is None
    writer.replace("shop", [])
    writer.replace("cafe", [])
    assert (reader.is_empty(), reader.match(WIFI.question)) == (True, [])


def test_the_same_content_again_is_no_work(open_faq):
    open_faq().replace("shop", [PARKING, PETS])
    open_faq(embed=None).replace("shop", [PARKING, PETS])  # it would fail if it embedded anything
    assert best_ids(open_faq(), PARKING, PETS) == ["parking", "pets"]


def test_a_failed_import_changes_nothing(open_faq, monkeypatch):
    def broken(texts):
        raise MemoryError

    open_faq().replace("shop", [PARKING])
    with pytest.raises(MemoryError):
        open_faq(embed=broken).replace("shop", [PETS])
    monkeypatch.setattr("kbqa_engine.faq.faq.MAX_ROWS", 2)
    with pytest.raises(InputError, match="would have 3 rows"):
        open_faq().replace("cafe", [PETS, WIFI])
    assert best_ids(open_faq(), PARKING, PETS, WIFI) == ["parking"]


def test_two_imports_at_once_both_count(open_faq, embed):
    def overtaken(texts):
        open_faq().replace("cafe", [WIFI])
        return embed(texts)

    open_faq(embed=overtaken).replace("shop", [PARKING])
    assert best_ids(open_faq(), PARKING, WIFI) == ["parking", "wifi"]


def test_the_matcher_is_stored_and_refitted_once_for_another_model(open_faq, embed, monkeypatch):
    monkeypatch.setattr("kbqa_engine.records.faq.PART_BYTES", 100_000)
    open_faq().replace("shop", [PARKING, PETS])
    batches = []
    assert best_ids(open_faq(counting(embed, batches)), PETS) == ["pets"]
    assert batches == [1]

    narrower = counting(lambda texts: embed(texts)[:, :384], batches)
    for faq in (open_faq(narrower, "narrower"), open_faq(narrower, "narrower")):
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(best_ids, [faq] * 8, [PETS, PARKING] * 4)) == [["pets"], ["parking"]] * 4
    assert sum(size > 1 for size in batches) == 1


@pytest.mark.parametrize("is_large", [False, True])
def test_a_matcher_of_format_1_is_used_as_it_is(open_faq, embed, is_large):
    """Its points were always in half precision, and a large one had an empty array of coefficients."""
    arrays = dict(np.load(io.BytesIO(Matcher.fit([PARKING, PETS], embed).to_bytes())))
    np.savez(stored := io.BytesIO(), **arrays | ({"en_coefficients": np.empty(0)} if is_large else {}))
    stamp = digest([1, "shipped", [["shop", digest([PARKING, PETS])]]])
    open_faq()._records.save(stamp, stored.getvalue(), {"shop": [PARKING, PETS]})
    batches = []
    assert best_ids(open_faq(counting(embed, batches)), PARKING, PETS) == ["parking", "pets"]
    assert batches == [1, 1]


@pytest.mark.parametrize("given", ["1", None])
def test_entries_that_share_an_id_or_lack_one_are_told_apart(faq, given):
    faq.replace("shop", [PARKING._replace(id=given)])
    faq.replace("cafe", [WIFI._replace(id=given)])
    assert [faq.answer(found).answer for found in best_ids(faq, PARKING, WIFI)] == [PARKING.answer, WIFI.answer]
    assert faq.answer("1") is None


def test_answering_imports_no_heavy_library(tmp_path, faq):
    faq.replace("shop", [PARKING, PETS])
    script = f"""
import pathlib, sys
from kbqa_engine.faq import Faq
from kbqa_engine.models.runtime import Models
from kbqa_engine.records.database import Database
print(Faq(Database(pathlib.Path(sys.argv[1])), Models().embed, "shipped").match({PETS.question!r})[0].id)
print(*{{"scipy", "sklearn", "torch"}} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split() == ["pets"]
