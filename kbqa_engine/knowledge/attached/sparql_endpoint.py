"""The query half of the SPARQL protocol. Nothing here can send an update."""

import json
import re
import weakref
from collections.abc import Iterator
from typing import NamedTuple

import httpx
import ijson

from kbqa_engine.errors import StoreError
from kbqa_engine.knowledge.attached.attachment import Attachment
from kbqa_engine.knowledge.attached.remote import NO_LIMIT

CONNECT_SECONDS = 3
SURVEY_SECONDS = 600  # of silence
LOWEST_CAP = 1_000  # many endpoints cut their results without a word, but not shorter than this

_UNWRITABLE = re.compile(r'[\x00-\x20<>"{}|^`\\]')


class Term(NamedTuple):
    type: str
    value: str
    language: str = ""
    datatype: str = ""

    @property
    def is_iri(self) -> bool:
        """One that cannot be written in a query counts as text."""
        return self.type == "uri" and not _UNWRITABLE.search(self.value)

    def __str__(self) -> str:
        """As a query writes it."""
        if self.is_iri:
            return f"<{self.value}>"
        suffix = f"@{self.language}" if self.language else f"^^{iri(self.datatype)}" if self.datatype else ""
        return json.dumps(self.value, ensure_ascii=False) + suffix


Row = dict[str, Term]


def iri(value: str) -> str:
    return str(Term("uri", value))


class SparqlEndpoint:
    def __init__(self, attachment: Attachment) -> None:
        self._address, self._server = attachment.address, f"The SPARQL endpoint at {attachment.address}"
        self._client = httpx.Client(headers={"Accept": "application/sparql-results+json", "User-Agent": "kbqa"})
        if attachment.username:
            self._client.auth = httpx.BasicAuth(attachment.username, attachment.password or "")
        elif attachment.password:
            self._client.headers["Authorization"] = f"Bearer {attachment.password.strip()}"
        # A sync replaces the endpoint while other threads may still be using it.
        self.close = weakref.finalize(self, self._client.close)

    def select(self, query: str, seconds: float = SURVEY_SECONDS, limit: int = NO_LIMIT) -> Iterator[Row]:
        """A result that may have been cut is asked for again, from where it ended."""
        read = 0
        while read < limit:
            start = read
            for row in self._page(f"{query} LIMIT {limit - read} OFFSET {read}", seconds):
                read += 1
                yield row
            if read - start < LOWEST_CAP:
                return

    def _page(self, query: str, seconds: float) -> Iterator[Row]:
        timeout = httpx.Timeout(seconds, connect=CONNECT_SECONDS)
        try:
            with self._client.stream("POST", self._address, data={"query": query}, timeout=timeout) as response:
                self._check(response)
                for binding in ijson.items(ijson.from_iter(response.iter_bytes()), "results.bindings.item"):
                    yield {
                        name: Term(term["type"], str(term["value"]), term.get("xml:lang", ""), term.get("datatype", ""))
                        for name, term in binding.items()
                    }
        except httpx.ReadTimeout:
            raise StoreError(f"{self._server} did not answer within {seconds:g} s.") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:  # its message may quote a header
            raise StoreError(
                f"Cannot reach the SPARQL endpoint at {self._address} ({type(error).__name__}). "
                "Check that it is running."
            ) from None
        except (ijson.JSONError, KeyError):
            raise StoreError(f"{self._server} sent results that are broken or cut short.") from None

    def _check(self, response: httpx.Response) -> None:
        if response.status_code in (401, 403):
            raise StoreError(f"{self._server} refused the login. Run `kbqa attach` with --user or --token to give it.")
        if response.is_redirect:
            raise StoreError(f"{self._server} has moved to {response.headers.get('Location')}. Attach that instead.")
        if not response.is_success or "json" not in response.headers.get("Content-Type", ""):
            raise StoreError(
                f"{self._server} gave no query results (HTTP {response.status_code} {response.reason_phrase}). "
                "Its address usually ends in /sparql or /query."
            )
