"""The chat platforms as entries for an owner's `credentials.yml`."""

import os
from typing import Any, ClassVar

from rasa.core.channels.channel import UserMessage
from sanic import Blueprint

from bot import channels
from bot.channels.platform import Platform
from bot.messages import OnNewMessage
from kbqa_engine import signals
from kbqa_engine.errors import SettingsError
from kbqa_engine.records.database import Database
from kbqa_engine.settings import Settings


class _Embedded(channels.Channel):
    platform: ClassVar[type[Platform]]

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "_Embedded":
        if credentials:
            raise SettingsError(f"Leave {cls.__name__}'s entry empty, and set {', '.join(cls.platform.required)}.")
        settings, platform = Settings.from_environment(), cls.platform(os.environ)
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        return cls(platform, channels.Relay(platform, Database(settings.home, settings.database_url), settings))

    def blueprint(self, on_new_message: OnNewMessage) -> Blueprint:
        async def without_signals(message: UserMessage) -> None:
            if message.text == signals.NOT_TEXT:
                request = signals.PLEASE_TYPE.say(message.metadata["language"] or "en")
                await message.output_channel.send_response(message.sender_id, {"text": request})
                return
            if message.text in (signals.WELCOME, signals.HELP):
                message.text = "/greet"
            await on_new_message(message)

        return super().blueprint(without_signals)


class Slack(_Embedded):
    platform = channels.Slack


class Telegram(_Embedded):
    platform = channels.Telegram


class WeChat(_Embedded):
    platform = channels.WeChat


class WeCom(_Embedded):
    platform = channels.WeCom
