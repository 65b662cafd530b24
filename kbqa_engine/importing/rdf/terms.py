"""What RDF's terms are called in the graph. IRIs are plain strings here."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from kbqa_engine.text import predicate_words

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
XSD = "http://www.w3.org/2001/XMLSchema#"
FOAF = "http://xmlns.com/foaf/0.1/"

TYPE, SUBCLASS = RDF + "type", RDFS + "subClassOf"
WORDS = {TYPE: "type", SUBCLASS: "subclass of", RDFS + "comment": "description"}

# The best first.
NAME_PREDICATES = (
    SKOS + "prefLabel",
    RDFS + "label",
    "http://schema.org/name",
    "https://schema.org/name",
    FOAF + "name",
    "http://purl.org/dc/terms/title",
    "http://purl.org/dc/elements/1.1/title",
)
ALIAS_PREDICATES = (
    SKOS + "altLabel",
    SKOS + "hiddenLabel",
    "http://schema.org/alternateName",
    "https://schema.org/alternateName",
    FOAF + "nick",
)
LANGUAGES = ("", "en", "zh")

_OWN_NAME_WORDS = frozenset({"name", "has name", "full name", "label", "名称", "姓名", "名字"})
_SCHEMA_PREDICATES = frozenset(RDFS + name for name in ("domain", "range", "subPropertyOf", "isDefinedBy"))
_ADDRESS_WORDS = re.compile(
    r"\b(?:home ?page|page|url|web ?site|link|image|logo|depiction|same as|see also)$|[网主][址页站]|官网"
)
_FILE_OR_SITE = re.compile(r"^\w+://[^/#]*$|[/#]$|\?|\.(?:html?|php|pdf|jpe?g|png|gif|svg)$", re.IGNORECASE)


class Label(NamedTuple):
    predicate: str
    text: str
    language: str = ""


def is_label(predicate: str) -> bool:
    """Whether it names its subject: a standard predicate, or a vocabulary's own `name`."""
    return predicate in NAME_PREDICATES + ALIAS_PREDICATES or predicate_words(local_name(predicate)) in _OWN_NAME_WORDS


def best_name(iri: str, labels: Iterable[Label], language: str | None = None) -> str:
    """The label to call a resource by, or else its local name. Its other labels are its aliases."""
    languages = (language.lower(), *LANGUAGES) if language else LANGUAGES

    def rank(label: Label) -> tuple[int, int, str, str]:
        tag = label.language.lower()
        fits = [wanted in (tag, tag.partition("-")[0]) for wanted in languages]
        order = [label.predicate == predicate for predicate in NAME_PREDICATES]
        return [*fits, True].index(True), [*order, True].index(True), tag, label.text

    names = [label for label in labels if label.predicate not in ALIAS_PREDICATES]
    return min(names, key=rank).text if names else WORDS.get(iri) or local_name(iri)


def local_name(iri: str) -> str:
    """`http://example.org/New_York` reads `New York`."""
    last = re.split("[/#]" if "/" in iri else "[:#]", iri.rstrip("/#"))[-1]
    return " ".join(unquote(last).replace("_", " ").split()) or iri


def address(predicate: str, iri: str) -> str | None:
    """How to show an object that has no label, if it is a web page, a mailbox or a phone and not a thing."""
    if iri.startswith(("mailto:", "tel:")):
        return iri.partition(":")[2]
    return iri if _FILE_OR_SITE.search(iri) or _ADDRESS_WORDS.search(predicate_words(local_name(predicate))) else None


def literal_text(value: str, datatype: str) -> str:
    """A literal as it was written. A datatype outside the standards is its unit."""
    if datatype == XSD + "boolean":
        return {"1": "true", "0": "false"}.get(value, value)
    if datatype.startswith("http://www.w3.org/") or "schema.org/" in datatype or not value[-1:].isdigit():
        return value
    return f"{value} {local_name(datatype)}"


def is_schema(predicate: str, value: str) -> bool:
    """Whether a statement describes the vocabulary, which nobody asks about."""
    if predicate in (TYPE, SUBCLASS):
        return value.startswith((RDF, RDFS, OWL, SKOS))
    return predicate in _SCHEMA_PREDICATES or (predicate.startswith(OWL) and predicate != OWL + "sameAs")
