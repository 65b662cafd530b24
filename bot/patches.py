"""Every patch to Rasa, for costs that its extension points cannot reach. None changes what Rasa decides.

Import it before `rasa.core.agent`. A test holds each patch against the code that it replaces.
"""

# ruff: noqa: E402

import sys
from functools import cache
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

import rasa.utils


class _Postponed(ModuleType):
    """Stands in for a module until it is used, as it is if an owner adds DIET or TED."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # the import system and `inspect` ask for these
            raise AttributeError(name)
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


# Rasa's helpers for training import TensorFlow, which costs 300 MB and half of a start. So this comes first.
rasa.utils.train_utils = sys.modules.setdefault("rasa.utils.train_utils", _Postponed("rasa.utils.train_utils"))

from rasa.core import processor
from rasa.core.actions.action import RemoteAction
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.storage.storage import ModelMetadata
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event
from rasa.shared.core.slots import Slot

stock_metadata = ModelMetadata.from_dict
stock_run = DaskGraphRunner.run
stock_is_empty = Domain.is_empty
stock_validation = RemoteAction._validate_action_result


def _metadata_for_answering(serialized: dict[str, Any]) -> ModelMetadata:
    """Leaves out the graph that trained the model, whose classes import TensorFlow too."""
    return stock_metadata({**serialized, "train_schema": {"nodes": {}}})


def _run_in_order(self: DaskGraphRunner, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
    """Calls each node after those that it needs. Dask takes longer to plan that than the nodes take to run."""
    results = {name: (name, value) for name, value in inputs.items()}

    def result(name: str) -> tuple[str, Any]:
        if name not in results:
            results[name] = self._instantiated_nodes[name](*map(result, self._graph_schema.nodes[name].needs.values()))
        return results[name]

    return dict(map(result, targets))


def _validate_unless_plain(self: RemoteAction, result: Any) -> bool:
    """Spares messages and slot values, which is all that most actions return, the trial against 23 schemas."""
    match result:
        case {"events": list(events), "responses": list(responses)}:
            if all(map(_sets_a_slot, events)) and all(isinstance(response, dict) for response in responses):
                return True
    return stock_validation(self, result)


def _sets_a_slot(event: Any) -> bool:
    match event:
        case {"event": "slot", "timestamp": None, "name": str(), "value": _, **others}:
            return not others
    return False


def _is_empty(self: Domain) -> bool:
    """For each message, Rasa builds an empty domain to compare with."""
    return not self.user_actions and stock_is_empty(self)


def _copy_slot(self: Slot) -> Slot:
    """What `copy.copy` does, without its detour through pickling. Each tracker that a turn makes copies them all."""
    twin = object.__new__(type(self))
    vars(twin).update(vars(self))
    return twin


ModelMetadata.from_dict = staticmethod(_metadata_for_answering)
DaskGraphRunner.run = _run_in_order
RemoteAction._validate_action_result = _validate_unless_plain
Domain.is_empty = _is_empty
Slot.__copy__ = _copy_slot
# Each of its deep copies is only shown in a debug record.
processor.copy = SimpleNamespace(deepcopy=lambda value: value)
# For each event that it reads, Rasa walks all the subclasses of Event.
Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))
