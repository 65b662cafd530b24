"""What a chat platform has to provide, and the settings, calls and errors that all of them share."""

import asyncio
import json
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from hmac import compare_digest
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, ClassVar

import aiohttp
from sanic import HTTPResponse, Request

from bot.messages import BotMessage
from kbqa_engine.errors import KbqaError, SettingsError
from kbqa_engine.records.inbox import Message, Part
from kbqa_engine.settings import WEB_ADDRESS, read

if TYPE_CHECKING:
    from bot.channels.relay import Relay

logger = logging.getLogger(__name__)

CALL_SECONDS = 15
LONGEST_BACKOFF = 60
# What reading a document of the wrong shape raises.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class PlatformError(KbqaError):
    """A call to a platform failed. The message holds no address, since an address may hold a token."""

    def __init__(self, message: str, code: Any = None, passing: bool = False, retry_after: float = 0) -> None:
        super().__init__(message)
        self.code = code
        self.passing = passing  # whether the same call may succeed later
        self.retry_after = retry_after


def backoff(error: Exception, earlier_failures: int) -> float:
    """Logs a failure, and returns the seconds until the next try: what the platform asked for, or else 1, 2, 4..."""
    wait = getattr(error, "retry_after", 0) or min(2**earlier_failures, LONGEST_BACKOFF)
    logger.warning("%s The next try is in %d s.", error, wait, exc_info=not isinstance(error, KbqaError))
    return wait


async def keep_doing(step: Callable[[], Awaitable[None]]) -> None:
    failures = 0
    while True:
        try:
            await step()
            failures = 0
        except Exception as error:
            await asyncio.sleep(backoff(error, failures))
            failures += 1


def same_secret(given: str | None, secret: str) -> bool:
    return bool(secret and given and given.isascii() and compare_digest(given, secret))


class Platform(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    required: ClassVar[tuple[str, ...]]
    optional: ClassVar[tuple[str, ...]] = ()
    default_api_url: ClassVar[str] = ""
    advice: ClassVar[Mapping[Any, str]] = {}  # how to fix what each of the platform's error codes stands for
    passing_codes: ClassVar[tuple[Any, ...]] = ()
    # For how long after a message a request may come to collect the reply, which is sent only if none does.
    collection_seconds: ClassVar[float] = 0
    sends: ClassVar[bool] = True  # if not, a reply is done with once it is stored

    session: aiohttp.ClientSession

    @classmethod
    def is_wanted(cls, environment: Mapping[str, str]) -> bool:
        return any(environment.get(name, "").strip() for name in cls.required + cls.optional)

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.settings = {name: environment.get(name, "").strip() for name in self.required + self.optional}
        if missing := [name for name in self.required if not self.settings[name]]:
            raise self.half_configured(" and ".join(missing))
        for name, value in self.settings.items():
            if not re.fullmatch(r"[!-~]*", value):
                raise SettingsError(f"{name} holds a space or a character that is not ASCII. Copy it again.")
        self._api_variable = f"{self.name.upper()}_API_URL"
        api_url = read(environment, self._api_variable, WEB_ADDRESS, secret=True)
        self.api_url: str = (api_url or self.default_api_url).rstrip("/")

    @abstractmethod
    async def receive(self, request: Request, relay: "Relay") -> HTTPResponse:
        """Verifies a request to the webhook, and hands its message to the relay."""

    async def listen(self, relay: "Relay") -> None:  # noqa: B027
        """Fetches messages for as long as the server runs, if the platform does not bring them."""

    @abstractmethod
    def render(self, message: Message, replies: list[BotMessage]) -> list[Part]:
        """The replies to a message, as parts that are each within the platform's limits."""

    @abstractmethod
    async def send(self, part: Part) -> None:
        """Makes one attempt, and raises PlatformError if it fails."""

    @abstractmethod
    async def check(self) -> str:
        """Tries the credentials without changing anything. Says what it found, or raises KbqaError."""

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        timeout = aiohttp.ClientTimeout(CALL_SECONDS)
        json_serialize = partial(json.dumps, ensure_ascii=False)  # WeChat would show a \u escape as it stands
        async with aiohttp.ClientSession(timeout=timeout, json_serialize=json_serialize, trust_env=True) as session:
            self.session = session
            yield

    async def fetch(self, verb: str, path: str, **options: Any) -> tuple[int, dict[str, Any]]:
        """The status and the JSON object of a call to the platform."""
        with self.reaching():
            async with self.session.request(verb, self.api_url + path, allow_redirects=False, **options) as response:
                try:
                    return response.status, dict(await response.json(content_type=None))
                except MALFORMED:
                    raise self.refusal(response.status, retry_after=response.headers.get("Retry-After")) from None

    @contextmanager
    def reaching(self) -> Iterator[None]:
        """Replaces aiohttp's errors, which quote the address."""
        try:
            yield
        except (aiohttp.ClientError, asyncio.TimeoutError) as error:
            remedy = f"Check the network, and HTTPS_PROXY and {self._api_variable} if they are set."
            raise PlatformError(f"Cannot reach {self.title} ({type(error).__name__}). {remedy}", passing=True) from None

    def refusal(self, status: int, code: Any = None, words: str = "", retry_after: Any = None) -> PlatformError:
        """The error for a response that is no success. `code` and `words` are the platform's own."""
        said = f"HTTP {status}" if code is None else f"{code} {words}".strip()
        for secret in self.secrets():
            said = said.replace(secret, "…")
        passing = status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500 or code in self.passing_codes
        remedy = self.advice.get(code, "") if code or passing else f"Check {self._api_variable}."
        wait = int(retry_after) if str(retry_after).isdecimal() else 0
        return PlatformError(f"{self.title} answered: {said}. {remedy}".strip(), code, passing, wait)

    def secrets(self) -> list[str]:
        return [value for value in self.settings.values() if value]

    def half_configured(self, missing: str) -> SettingsError:
        return SettingsError(f"{self.title} is half configured: set {missing} too, or unset its other variables.")
