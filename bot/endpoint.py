"""How Rasa reaches the custom actions."""

import json
import logging
from http import HTTPStatus
from typing import Any

from rasa.utils.endpoints import ClientResponseError, EndpointConfig
from rasa_sdk import ActionExecutionRejection, Tracker
from rasa_sdk.executor import ActionExecutor

from actions.desk import Desk, lent_desk
from actions.exchange import language_of
from bot.wording import FAILED

logger = logging.getLogger(__name__)


class ActionEndpoint(EndpointConfig):
    """Runs the actions in this process, or in the action server if one is set. One that fails apologises."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(url=desk.action_server_url)
        self._desk = desk
        self._executor = ActionExecutor()
        self._executor.register_package("actions")

    async def request(self, *arguments: Any, **options: Any) -> Any:
        call = options["json"]
        try:
            return await (super().request(*arguments, **options) if self.url else self._run_here(call))
        except Exception as error:
            if isinstance(error, ClientResponseError) and error.status == HTTPStatus.BAD_REQUEST:
                raise  # the action declined to run, and Rasa will choose another
            if self.url:  # the action server logs its own failures, and its address may hold a secret
                logger.error("The action server did not run %s (%s).", call["next_action"], type(error).__name__)
            else:
                logger.exception("%s failed.", call["next_action"])
        # Rasa would leave the user in silence.
        language = language_of(Tracker.from_dict(call["tracker"]))
        data = {"kind": "error", "language": language, "missed": "error"}
        return {"events": [], "responses": [{"text": FAILED.say(language), "custom": data}]}

    async def _run_here(self, call: Any) -> Any:
        lent_desk.set(self._desk)
        try:
            return await self._executor.run(call)
        except ActionExecutionRejection as rejection:
            body = json.dumps({"action_name": rejection.action_name, "error": rejection.message})
            raise ClientResponseError(HTTPStatus.BAD_REQUEST, "", body) from None
