"""Compiles a route to one SPARQL query. Its rows are paths, with NOWHERE from where one ends early."""

from kbqa_engine.importing.rdf.terms import TYPE
from kbqa_engine.knowledge.attached.remote import Handles
from kbqa_engine.knowledge.attached.sparql_endpoint import Term, iri
from kbqa_engine.knowledge.attached.sparql_vocabulary import Vocabulary
from kbqa_engine.knowledge.store import Among, Has, Route, Step

NOWHERE = Term("uri", "urn:kbqa:nowhere")  # a variable that was left unbound would match everything


def compile_route(route: Route, handles: Handles, vocabulary: Vocabulary) -> str:
    def terms(nodes: tuple[str, ...]) -> list[str]:
        return [term for node in nodes for term in handles.get(node, ())]

    def is_type(step: Step) -> bool:
        return vocabulary.iris[step.predicate] == [TYPE]

    def with_subclasses(term: str) -> list[str]:
        return [term, *vocabulary.below.get(term, ())]

    def edge(start: str, step: Step, end: str) -> str:
        [predicate] = map(iri, vocabulary.iris[step.predicate])
        triple = (end, predicate, start) if step.inverse else (start, predicate, end)
        return f"{' '.join(triple)} {vocabulary.bars(*triple)}".rstrip()

    def test(node: str, condition: Has | Among) -> str:
        if isinstance(condition, Among):
            return " || ".join(f"sameTerm({node}, {term})" for term in terms(condition.nodes)) or "false"
        values = terms(condition.values)
        if is_type(condition.step):
            values = [kind for value in values for kind in with_subclasses(value)]
        return " || ".join(f"EXISTS {{ {edge(node, condition.step, value)} }}" for value in values)

    lines = [f"VALUES ?n0 {{ {' '.join(terms(route.start))} }}"]
    left = 0  # where the last step began
    for at, part in enumerate(route.parts, 1):
        node = f"?n{at - 1}"
        if isinstance(part, Step):
            if is_type(part):  # which can only be the first
                pairs = (f"({start} {kind})" for start in terms(route.start) for kind in with_subclasses(start))
                lines, node = [f"VALUES (?n0 ?class) {{ {' '.join(pairs)} }}"], "?class"
            not_back = f" FILTER (!sameTerm(?to{at}, ?n{left}))" * route.first(at).turns_back
            lines.append(f"OPTIONAL {{ {edge(node, part, f'?to{at}')}{not_back} }}")
            reached, left = f"?to{at}", at - 1
        else:
            outcomes = f"{NOWHERE}, {node}" if part.negated else f"{node}, {NOWHERE}"
            reached = f"IF({test(node, part)}, {outcomes})"
        # Unless it is sure that a variable is bound, Oxigraph scans for the next step.
        lines.append(f"BIND (COALESCE({reached}, {NOWHERE}) AS ?n{at})")
    path = " ".join(f"?n{at}" for at in range(len(route.parts) + 1))
    return "\n  ".join([f"SELECT {path} {{", *lines]) + "\n}"
