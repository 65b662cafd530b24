"""Times the console over HTTP with a million logged messages, and scores its grouping.

    python benchmarks/console.py FAQ.csv...

The bot gets the demo graph and a sample of the first FAQ. Grouping is scored on each FAQ: the questions of one entry
belong together.
"""

import argparse
import os
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean

import httpx
import psutil

from kbqa_engine import KnowledgeBase
from kbqa_engine.importing.formats import read_faq
from kbqa_engine.records import tallies
from kbqa_engine.records.conversations import Conversations, turns
from kbqa_engine.records.retention import DAY
from kbqa_engine.settings import Settings
from kbqa_engine.shipped import DATA
from kbqa_engine.teaching.grouping import Grouper

CHANNELS = ("web", "slack", "telegram", "wechat", "rest")
SHARES = {("faq", None): 80, ("clarify", None): 10, ("abstain", "out_of_scope"): 10}  # of each kind and reason
FAQ_ROWS = 3000
GROUPED = 400
BATCH = 50_000
KBQA = [sys.executable, "-m", "bot"]


def log_messages(knowledge: KnowledgeBase, count: int, questions: list[str]) -> None:
    """Over 89 days, in conversations of five. Half of the questions are common ones, and half are drawn from all."""
    Conversations(knowledge.records)
    chance, start = random.Random(0), time.time() - 89 * DAY
    for first in range(0, count, BATCH):
        rows = []
        for number in range(first, min(first + BATCH, count)):
            question = questions[chance.randrange(chance.choice([100, len(questions)]))]
            [(kind, missed)] = chance.choices(list(SHARES), list(SHARES.values()))
            conversation = f"{CHANNELS[number // 5 % len(CHANNELS)]}:{number // 5}"
            said = {"message": question, "question": question, "reply": "A reply of the usual length. " * 3}
            when = start + 89 * DAY * number / count
            rows.append({"conversation": conversation, "time": when, "kind": kind, "missed": missed, **said})
        events = ((row["conversation"], row["time"], tallies.outcome_of(row["kind"], row["missed"])) for row in rows)
        with knowledge.records.transaction() as connection:
            connection.execute(turns.insert(), rows)
            tallies.add_untimed(connection, events)


def score_grouping(knowledge: KnowledgeBase, faq: Path) -> None:
    """B-cubed: of a question's group, the share from its entry; and of its entry, the share in its group."""
    rows = read_faq(faq)
    rows = random.Random(0).sample(rows, min(GROUPED, len(rows)))
    labels, entries = Grouper(knowledge.models.embed).labels([row.question for row in rows]), [row.id for row in rows]
    pairs = list(zip(labels, entries, strict=True))
    both, in_group, in_entry = Counter(pairs), Counter(labels), Counter(entries)
    precision = mean(both[label, entry] / in_group[label] for label, entry in pairs)
    recall = mean(both[label, entry] / in_entry[entry] for label, entry in pairs)
    print(f"grouping {faq.parent.name}: precision {precision:.2f}, recall {recall:.2f}")


def time_calls(client: httpx.Client, server: psutil.Process) -> None:
    fact = {"kind": "fact", "entity": "France", "predicate": "anthem", "value": "La Marseillaise"}
    entry = {"kind": "entry", "answer": "On the roof.", "questions": ["Where do I land my helicopter?"]}
    calls = {
        "charts, 90 days": ("stats?days=90", None),
        "groups, 90 days, the first time": ("failures?days=90", None),
        "groups, 90 days": ("failures?days=90", None),
        "groups, 30 days": ("failures?days=30", None),
        "export, 90 days": ("failures.csv?days=90", None),
        "a conversation": ("transcript", {"conversation": "web:0"}),
        "finding an entity": ("entities", {"name": "franc"}),
        "an entity": ("entity", {"name": "France"}),
        "adding a fact": ("fixes", fact | {"questions": ["What is the anthem of France?"]}),
        "adding an FAQ entry": ("fixes", entry),
    }
    for name, (path, body) in calls.items():
        cpu, wall = sum(server.cpu_times()[:2]), time.perf_counter()
        client.request("POST" if body else "GET", f"/admin/api/{path}", json=body).raise_for_status()
        show(name, sum(server.cpu_times()[:2]) - cpu, time.perf_counter() - wall)


def show(name: str, cpu: float, wall: float) -> None:
    print(f"{name:<34}{cpu:6.2f} s of CPU{wall:8.2f} s in all", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faqs", nargs="+", type=Path)
    parser.add_argument("--messages", type=int, default=1_000_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        environment = {name: value for name, value in os.environ.items() if name in ("HOME", "PATH", "KBQA_MODEL")}
        environment |= {"KBQA_HOME": home, "KBQA_ADMIN_TOKEN": "benchmark", "OMP_NUM_THREADS": "1"}
        with KnowledgeBase(settings=Settings.from_environment(environment)) as knowledge:
            for faq in arguments.faqs:
                score_grouping(knowledge, faq)
            rows = read_faq(arguments.faqs[0])
            random.Random(0).shuffle(rows)
            knowledge.load(DATA / "demo" / "world.tsv")
            with knowledge.faq.replacing({"faq": rows[:FAQ_ROWS]}):
                log_messages(knowledge, arguments.messages, [row.question for row in rows])
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        server = psutil.Popen([*KBQA, "serve", "--port", str(port)], env=environment, stderr=subprocess.PIPE)
        try:
            if not any(b"/admin" in line for line in server.stderr):
                sys.exit("The server did not start.")
            time.sleep(5)  # for its first look for expired messages
            options = {"headers": {"Authorization": "Bearer benchmark"}, "timeout": None, "trust_env": False}
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", **options) as client:
                time_calls(client, server)
            cpu, wall = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
            subprocess.run([*KBQA, "forget", "web:0"], env=environment, check=True, capture_output=True)
            show("kbqa forget", sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu, time.perf_counter() - wall)
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
