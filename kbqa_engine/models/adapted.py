"""Which model a home answers with: the one that KBQA_MODEL names, else its own adapted one, else the shipped one."""

import hashlib
import json
import logging
import shutil
from collections.abc import Collection
from pathlib import Path
from uuid import uuid4

from kbqa_engine.errors import ModelError
from kbqa_engine.models.runtime import SHIPPED, Models, load_models
from kbqa_engine.records.database import Database
from kbqa_engine.records.fixes import FixRecords
from kbqa_engine.settings import Settings

logger = logging.getLogger(__name__)

FORMAT = 1


def models_of(settings: Settings, fixes: Database) -> Models:
    """An adapted model that is damaged, or learnt from an undone fix, is set aside, with a warning."""
    if not settings.model and _stamp(settings.home).exists():
        try:
            return load_models(str(_checked(settings.home, fixes)))
        except ModelError as error:
            logger.warning(
                "The adapted model is not used, and the shipped one answers. %s. "
                "Run `kbqa train --adapt` again, or `kbqa train --adapt --undo` to remove it.",
                str(error).rstrip("."),
            )
    return load_models(settings.model)


def adapted_in(home: Path) -> Path:
    return home / "adapted"


def switch(home: Path, draft: Path, learnt_fixes: Collection[int]) -> Path:
    """Moves a model folder into the home. It counts from the moment that the stamp, written last, names it."""
    earlier = list(adapted_in(home).glob("model-*"))
    folder = draft.rename(adapted_in(home) / f"model-{uuid4().hex[:8]}")  # a new name, as loaded models are cached
    stamp = {"format": FORMAT, "folder": folder.name, "shipped": _shipped_checksum(), "fixes": sorted(learnt_fixes)}
    (unfinished := folder / _stamp(home).name).write_text(json.dumps(stamp), "utf-8")
    unfinished.replace(_stamp(home))
    for old in earlier:
        shutil.rmtree(old)
    return folder


def remove(home: Path) -> bool:
    """Tells whether there was an adapted model."""
    was_there = _stamp(home).exists()
    _stamp(home).unlink(missing_ok=True)
    shutil.rmtree(adapted_in(home), ignore_errors=True)
    return was_there


def _stamp(home: Path) -> Path:
    return adapted_in(home) / "adapted.json"


def _checked(home: Path, fixes: Database) -> Path:
    try:
        stamp = json.loads(_stamp(home).read_bytes())
        if stamp["format"] != FORMAT:
            raise ModelError(f"It has format {stamp['format']}, and this kbqa reads format {FORMAT}")
        if undone := set(stamp["fixes"]) - {fix.id for fix in FixRecords(fixes).all()}:
            raise ModelError(f"It learnt from fix {min(undone)}, which has been undone")
        if stamp["shipped"] != _shipped_checksum():
            logger.warning(
                "The adapted model is from another release. Run `kbqa train --adapt` to build on this one's."
            )
        return (adapted_in(home) / stamp["folder"]).resolve(strict=True)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ModelError(f"It is damaged: {error}") from error


def _shipped_checksum() -> str:
    """The config changes with every training, as it holds learnt numbers and the encoder's checksum."""
    return hashlib.sha256(
        b"".join((SHIPPED / name).read_bytes() for name in ("config.json", "predicate.onnx"))
    ).hexdigest()
