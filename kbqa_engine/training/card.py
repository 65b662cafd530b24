"""The model card: what a model folder is, and what it was made from."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

# Credit for the public question sets, by their folder's name or its first part.
SOURCES = {
    "nlpcc": "NLPCC-2016 KBQA shared task (Duan, 2016)",
    "kgclue": "KgCLUE (Xu et al., 2021)",
    "zhidao": "Baidu Zhidao questions, from github.com/new-dismension/kbqa",
    "simplequestions": "SimpleQuestions (Bordes et al., 2015), with the relation pools of Yu et al. (2017)",
    "nlpcc-multihop": "NLPCC-MH, from github.com/wavewangyue/NLPCC-MH",
    "metaqa": "MetaQA (Zhang et al., 2018)",
    "pathquestion": "PathQuestion (Zhou et al., 2018)",
    "geoquery": "GeoQuery (Zelle and Mooney, 1996; in Chinese, Lu and Ng, 2011), GPL-2.0",
}

CARD = """\
---
language: [zh, en]
base_model: {base}
---
# kbqa model

Finds the fact or the query graph that a Chinese or English question asks for, in a graph that it has never seen.
Its heads share one encoder: BERT-CRF for mentions, BERT-CNN for entities and BERT-BiLSTM-CNN for predicates; and a
router, a grower and a ranker for query graphs. A small BiLSTM-CRF on its first two layers settles plain questions.
The graphs are ONNX, the encoder's in int8. Use the folder by setting `KBQA_MODEL` to it.

It was made by this command, where `SUITES` is the folder that holds the question sets:

    {command}

## Training data

Only the `train` split of each set was read, and part of it was kept back to fit the weighted sums.
Each set keeps its own terms, and some state no licence. For one fact:

| set | source | questions trained on | SHA-256 of `train.jsonl` | SHA-256 of `kb.tsv` |
|---|---|---|---|---|
{suites}

Beside them, {generated:.0%} of the examples were generated from {domains} model-written domains ({templates:,} question
patterns) in kbqa's `data/training`. For query graphs, questions were generated from {schemas} model-written schemas,
and these were learnt from their answers alone:

| set | source | questions trained on | SHA-256 of `train.jsonl` | SHA-256 of `kb.tsv` |
|---|---|---|---|---|
{complex_suites}

## Limits

Chinese and English only. It matches wording to predicates and knows no facts itself.
"""


def suite_row(folder: Path, questions: int) -> str:
    source = SOURCES.get(folder.name) or SOURCES.get(folder.name.split("-")[0], "the trainer's own")
    checksums = [f"`{checksum([folder / name])}`" for name in ("train.jsonl", "kb.tsv")]
    return f"| {' | '.join([folder.name, source, f'{questions:,}', *checksums])} |"


def checksum(files: Sequence[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
