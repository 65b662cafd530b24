"""Commands and servers, run apart from the settings of whoever runs the benchmark."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

import click
import psutil

KBQA = [sys.executable, "-m", "bot"]
_OWNERS_VARIABLES = ("KBQA_", "NEO4J_", "SLACK_", "TELEGRAM_", "WECHAT_", "WECOM_")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # at the peak


class Served(psutil.Process):
    def __init__(self, pid: int, log: IO[bytes]) -> None:
        super().__init__(pid)
        self._log = log

    def cpu_seconds(self) -> float:
        return sum(self.cpu_times()[:2])

    def megabytes(self) -> float:
        return self.memory_info().rss / 2**20

    def output(self) -> str:
        return _read(self._log)


def environment(**variables: object) -> dict[str, str]:
    """KBQA_MODEL stays, to try another model."""
    kept = {k: v for k, v in os.environ.items() if k == "KBQA_MODEL" or not k.startswith(_OWNERS_VARIABLES)}
    return kept | {name: str(value) for name, value in variables.items()}


def run(command: list[Any], cwd: Path | None = None, **variables: object) -> Cost:
    """Runs a command to its end."""
    started = time.perf_counter()
    with _started(command, cwd, variables) as (process, log):
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise _failure(command, log)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


@contextmanager
def listening(command: list[Any], port: int, cwd: Path | None = None, **variables: object) -> Iterator[Served]:
    """Runs a server on a port of loopback, and yields it once it answers."""
    with _started(command, cwd, variables) as (process, log):
        try:
            while not _answers(port):
                if process.poll() is not None:
                    raise _failure(command, log)
                time.sleep(0.05)
            yield Served(process.pid, log)
        finally:
            process.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def use_cores(count: int) -> None:
    """For this process, and those that it starts."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-count:])


@contextmanager
def _started(command: list[Any], cwd: Path | None, variables: dict[str, object]) -> Iterator[tuple[Any, IO[bytes]]]:
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            list(map(str, command)),
            cwd=cwd,
            env=environment(**variables),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        ) as process,
    ):
        yield process, log


def _answers(port: int) -> bool:
    """Neo4j's port answers HTTP too."""
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as probe:
        probe.sendall(b"GET /health HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        return bool(probe.recv(1))
    return False


def _failure(command: list[Any], log: IO[bytes]) -> click.ClickException:
    return click.ClickException(f"{' '.join(map(str, command))} failed:\n{_read(log)[-1500:]}")


def _read(log: IO[bytes]) -> str:
    log.seek(0)
    return log.read().decode(errors="replace")
