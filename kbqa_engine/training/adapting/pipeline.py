"""From a knowledge base to its own model, which is used only if it passes a held-out exam."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tqdm import tqdm

from kbqa_engine.errors import InputError, SettingsError, StoreError
from kbqa_engine.knowledge_base import KnowledgeBase
from kbqa_engine.models import adapted
from kbqa_engine.models.runtime import SHIPPED, Models
from kbqa_engine.shipped import DATA
from kbqa_engine.teaching.regression import Case, check
from kbqa_engine.training.adapting.exam import Exam
from kbqa_engine.training.adapting.layer import TappedModels, write_changed
from kbqa_engine.training.adapting.outcome import Outcome, Result
from kbqa_engine.training.adapting.questions import Asked, Asker, Graph, facts_of, fixed_questions, sampled_nodes
from kbqa_engine.training.adapting.tuning import fit, read_lesson
from kbqa_engine.training.domains import read_domains

UNRELATED_QUESTIONS = 150
CARD_ENDING = """
## Adapted

This copy was then tuned to one knowledge base by `kbqa train --adapt`, on {fixed:,} questions that its owner fixed and
{generated:,} generated from its graph. Only the layer `expect` of `predicate.onnx` differs.
"""


def adapt(knowledge: KnowledgeBase, seed: int = 0) -> Outcome:
    """Unless the outcome has objections, knowledge bases that are opened on this home from now on use the new model."""
    if knowledge.settings.model:
        raise SettingsError("KBQA_MODEL is set, so an adapted model would not be used. Unset it to adapt.")
    place = adapted.adapted_in(knowledge.settings.home)
    try:
        place.mkdir(exist_ok=True)
        with TemporaryDirectory(prefix="draft-", dir=place) as scratch:
            return _adapt(knowledge, Path(scratch), Random(seed))
    except OSError as error:
        raise StoreError(f"Cannot write a model in {place}: {error.strerror}.") from error


def _adapt(knowledge: KnowledgeBase, scratch: Path, random: Random) -> Outcome:
    knowledge.index.refresh()
    cases = knowledge.fixes.cases()
    fixed = fixed_questions(knowledge, cases)
    graph = facts_of(knowledge, [*(asked.node for asked in fixed), *sampled_nodes(knowledge, random)])
    if not graph:
        raise InputError("There is no graph to adapt the model to. `kbqa import` loads one.")
    fixed = [asked for asked in fixed if asked.step in graph.get(asked.node, ())]

    domains = read_domains(DATA / "training" / "domains")
    for_learning, held_out = _halves(graph, fixed)
    taught = _syllabus(Asker(knowledge, for_learning, domains[::2], random), fixed)
    exam = Exam(Asker(knowledge, held_out, domains[1::2], random), graph, fixed, taught, random)

    draft = scratch / "model"
    _tune(knowledge, taught, graph, draft)
    with KnowledgeBase(settings=knowledge.settings.apart(scratch / "exam")) as hall:
        hall.store.replace({"exam": sorted(exam.triples(knowledge.index.wordings))})
        before, after = (
            Result(exam.mark(hall.answering_with(models)), _holding(knowledge.answering_with(models), cases))
            for models in tqdm([knowledge.models, Models(draft)], "Examining", disable=None, leave=False)
        )
    sizes = {part: len(questions) for part, questions in exam.parts.items()}
    outcome = Outcome(before, after, sizes, len(cases), len(fixed), len(taught) - len(fixed))
    if not outcome.objections:
        with (draft / "README.md").open("a", encoding="utf-8") as card:
            card.write(CARD_ENDING.format(fixed=outcome.fixed, generated=outcome.generated))
        adapted.switch(knowledge.settings.home, draft, {asked.fix for asked in fixed if asked.fix is not None})
    return outcome


def _halves(graph: Graph, fixed: Sequence[Asked]) -> tuple[Graph, Graph]:
    """Nodes to learn on, and others for the exam. Those with the same steps are shared out evenly."""
    named = {asked.node for asked in fixed}
    others = sorted((node for node in graph if node not in named), key=lambda node: sorted(graph[node]))
    held_out = {node: graph[node] for node in others[::2]}
    return {node: graph[node] for node in graph if node not in held_out} or graph, held_out or graph


def _syllabus(asker: Asker, fixed: Sequence[Asked]) -> list[Asked]:
    taught = [*fixed, *map(asker.reworded, fixed), *asker.unrelated(UNRELATED_QUESTIONS)]
    for step in asker.steps(fixed):
        taught += [*asker.by_label(step), *asker.borrowed(step, each=1 if step.inverse else 3)]
    return list(dict.fromkeys(taught))


def _tune(knowledge: KnowledgeBase, taught: Sequence[Asked], graph: Graph, draft: Path) -> None:
    """It always starts from the shipped model, so that what an undone fix taught is gone."""
    models = TappedModels(SHIPPED, draft.parent)
    onward = knowledge.store.steps({value for asked in taught for value in graph[asked.node].values()})
    lessons = [
        read_lesson(asked, graph, onward, knowledge.index.wordings, models)
        for asked in tqdm(taught, "Learning", disable=None, leave=False)
    ]
    write_changed(SHIPPED, *fit(lessons, models.vectors), draft)


def _holding(knowledge: KnowledgeBase, cases: Sequence[Case]) -> frozenset[str]:
    return frozenset(case.question for case in cases if check(knowledge, case)[0])
