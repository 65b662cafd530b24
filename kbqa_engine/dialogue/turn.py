"""One turn of a conversation: each way to reply, with what it leaves the bot remembering."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kbqa_engine.dialogue import asking, telling, wording
from kbqa_engine.dialogue.naming import glossed, step_label
from kbqa_engine.dialogue.state import OVERVIEW, PAGE, Choice, Menu, State
from kbqa_engine.faq import FaqMatch
from kbqa_engine.knowledge.names import LONGEST_VALUE
from kbqa_engine.knowledge.store import MOST_VALUES, Found, GraphStore, Query, Route
from kbqa_engine.language import Phrase, in_script
from kbqa_engine.quantities import same_value
from kbqa_engine.reply import Reason, Reply
from kbqa_engine.text import as_typed
from kbqa_engine.understanding.qualifiers import is_type

PREDICATES_OFFERED = 8


@dataclass
class Turn:
    store: GraphStore
    state: State
    message: str = ""

    def tell_or_ask(self, queries: Sequence[Query], confidence: float) -> Reply:
        """Asks which namesake is meant, but only if the answer depends on it."""
        if len(queries) == 1:
            return self.tell(queries, confidence)
        if queries[0].step != OVERVIEW and _all_agree(self.store.run(queries, MOST_VALUES)):
            reply = self.tell(queries[:1], confidence)
            self.state.subject = None  # which one it is remains open
            return replace(
                reply, text=f"{reply.text}\n{wording.ALL_AGREE.say(self.state.language, count=len(queries))}"
            )
        return self.ask(asking.entity_menu(queries, self.store, self.state.language), confidence)

    def tell(self, queries: Sequence[Query], confidence: float, page: int = 0) -> Reply:
        state, language = self.state, self.state.language
        state.turn_to(queries[0].node)
        state.step, state.menu = queries[0].step, None
        if state.step == OVERVIEW:
            cards = [telling.card(query.node, self.store, language) for query in queries]
            facts = tuple(fact for _, own in cards for fact in own)
            return Reply("answer", "\n\n".join(text for text, _ in cards), language, facts=facts, confidence=confidence)
        results = zip(queries, self.store.run(queries, MOST_VALUES), strict=True)
        told = [(query, found) for query, found in results if len(found.values) > page * telling.LIST_PAGE]
        if not told:  # the graph has changed since the choice was offered
            return self.decline("stale_choice", wording.STALE_CHOICE)
        answers = tuple(dict.fromkeys(value for _, found in told for value in found.values))
        if len(answers) == 1 and len(answers[0]) <= LONGEST_VALUE:
            state.answer = answers[0]
        if len(told) == 1 and len(answers) > (page + 1) * telling.LIST_PAGE:
            state.menu = Menu("list", "", [Choice("", [told[0][0]])], page)
        return Reply(
            "answer",
            "\n".join(telling.sentence(query, found, self.store, language, page) for query, found in told),
            language,
            answers=answers,
            facts=tuple(fact for query, found in told for fact in query.facts(found.values)),
            options=asking.options(state.menu, language) if state.menu else (),
            confidence=confidence,
            routes=tuple(Route((query.node,), (query.step,)) for query, _ in told),
        )

    def tell_faq(self, match: FaqMatch) -> Reply:
        self.state.menu = None
        return Reply("faq", match.answer, self.state.language, confidence=match.confidence, faq_id=match.id)

    def ask(self, menu: Menu, confidence: float = 0.0) -> Reply:
        self.state.menu = menu
        guess = menu.choices[0].queries[:1]
        if guess:
            self.state.turn_to(guess[0].node if menu.kind == "predicate" else None)
            self.state.step = guess[0].step
        options = asking.options(menu, self.state.language)
        return Reply(
            "clarify", menu.text, self.state.language, self.best_guess(guess), options=options, confidence=confidence
        )

    def turn_page(self, menu: Menu) -> Reply:
        if menu.kind == "list":
            return self.tell(menu.choices[0].queries, 1.0, menu.page + 1)
        return self.ask(replace(menu, page=menu.page + 1 if len(menu.choices) > (menu.page + 1) * PAGE else 0))

    def decline(self, reason: Reason, phrase: Phrase, **values: object) -> Reply:
        return Reply("abstain", phrase.say(self.state.language, **values), self.state.language, reason=reason)

    def decline_complex(self, subject: str | None) -> Reply:
        self.state.turn_to(subject)
        return self.decline("out_of_scope", wording.TOO_COMPLEX)

    def decline_name(self, name: str) -> Reply:
        self.state.turn_to(None)  # what follows may be about it, and not about the last subject
        return self.decline("unknown_entity", wording.UNKNOWN_ENTITY, name=as_typed(name, self.message))

    def decline_fact(self, nodes: Sequence[str]) -> Reply:
        """Says what is known of an entity that lacks the fact asked for."""
        language = self.state.language
        self.state.turn_to(nodes[0] if len(nodes) == 1 else None)
        known = self.store.steps(nodes[:PAGE])
        notable = [step for node in known for step in telling.notable_steps(node, known[node])]
        steps = [step for step in notable if step.inverse or not is_type(step.predicate)] or notable
        labels = list(dict.fromkeys(step_label(step, language) for step in steps))
        comma = wording.COMMA.say(language)
        subject = in_script(comma.join(glossed(known, self.store, language).values()), language)
        return self.decline(
            "unknown_fact", wording.UNKNOWN_FACT, subject=subject, predicates=comma.join(labels[:PREDICATES_OFFERED])
        )

    def best_guess(self, queries: Sequence[Query]) -> tuple[str, ...]:
        return self.store.run(queries[:1], MOST_VALUES)[0].values if queries and queries[0].step != OVERVIEW else ()


def _all_agree(results: Sequence[Found]) -> bool:
    first, *others = results
    return all(found.total == first.total and all(map(same_value, found.values, first.values)) for found in others)
