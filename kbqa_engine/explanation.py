"""How a question was read, for `kbqa ask --explain`."""

import math

from kbqa_engine.dialogue.complex_policy import WORTH_A_SEARCH_IF_STUCK
from kbqa_engine.dialogue.retelling import retold
from kbqa_engine.knowledge.store import Route
from kbqa_engine.knowledge_base import KnowledgeBase
from kbqa_engine.reply import Reply

ROWS = 8


def explanation(knowledge: KnowledgeBase, question: str, reply: Reply) -> str:
    lines = [f"Reply: {reply.kind}{f' ({reply.reason})' if reply.reason else ''}, confidence {reply.confidence:.3f}"]
    if reply.faq_id:
        lines.append(f"Closest FAQ entry: {reply.faq_id}")
    if reply.reason in ("empty_message", "too_long", "empty_graph"):
        return "\n".join(lines)
    glanced = knowledge.reader.glance(question)
    if glanced and glanced.readings[0].probability == reply.confidence:
        lines.append("It is plain, so a glance settled it. The full reading follows.")
    understood = knowledge.reader.read(question)
    span, belief = next(iter(understood.tagged.spans.items()))
    mention = "none" if understood.names_nothing else f"{understood.text[slice(*span)]} ({math.exp(belief):.3f})"
    lines += [f"Mention (BERT-CRF): {mention}", "", "Candidates:"]
    for link in understood.links[:ROWS]:
        match = f"{link.question.mention} {'≈' if link.is_near else '='} {', '.join([*link.bearers][:ROWS])}"
        lines.append(f"  {link.probability:.3f}  {match}")
    if understood.readings:
        lines += ["", "Readings (entity: BERT-CNN; predicate: BERT-BiLSTM-CNN):", "  total  entity  predicate"]
        for reading in understood.readings[:ROWS]:
            node, (predicate, inverse) = reading.query
            path = f"{node} {'←' if inverse else '→'} {predicate}"
            lines.append(f"  {reading.probability:.3f}  {reading.entity:.3f}   {reading.fit:.3f}      {path}")
    if understood.tagged.complexity >= WORTH_A_SEARCH_IF_STUCK and (candidates := knowledge.reader.search(understood)):
        lines += ["", f"Query graphs (more than one fact: {understood.tagged.complexity:.3f}):", "  total  grown  text"]
        for one in candidates:
            grown, text = math.exp(one.belief), math.exp(one.features["text"])
            lines.append(f"  {one.probability:.3f}  {grown:.3f}  {text:.3f}  {retold(one.graph, reply.language)}")
    best = [Route((reading.query.node,), (reading.query.step,)) for reading in understood.readings[:1]]
    for route in reply.routes or best:
        lines += ["", "Query:", knowledge.store.explain(route).strip()]
    return "\n".join(lines)
