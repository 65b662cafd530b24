import subprocess
import sys

import pytest

SERVER = """
import asyncio, os, signal, socket, sys
from contextlib import nullcontext
from types import SimpleNamespace

from sanic import Sanic

from bot.operations.serving import serve
from kbqa_engine.settings import Settings

app, (name, moment, seconds) = Sanic("test", configure_logging=False), sys.argv[1:]
app.add_route(lambda request: None, "/")


@app.after_server_start
async def signal_itself(_, loop):
    loop.call_later(float(moment), os.kill, os.getpid(), getattr(signal, name))
    await asyncio.sleep(float(seconds))


@app.after_server_stop
async def tidy(*_):
    await asyncio.sleep(0.2)
    print("tidied")


serve(app, SimpleNamespace(settings=Settings(), following_imports=nullcontext), socket.create_server(("127.0.0.1", 0)))
"""


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
@pytest.mark.parametrize(("moment", "start_takes"), [(0, 0), (0, 0.2), (0.3, 0)])
def test_a_signal_stops_it_tidily_however_early_it_comes(name, moment, start_takes):
    command = [sys.executable, "-c", SERVER, name, str(moment), str(start_takes)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (0, "tidied\n"), ended.stderr
