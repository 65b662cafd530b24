"""kbqa train"""

from importlib.util import find_spec
from pathlib import Path

import click

from kbqa_engine.cli.adapt import adapt_model, undo_adapting
from kbqa_engine.errors import SettingsError
from kbqa_engine.training.recipe import Recipe

BASE_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
PROFILES = {"default": (BASE_ENCODER, 8000), "paper": ("google-bert/bert-base-chinese", 2100)}  # encoder, steps
PAPER_PARTS = ("crf", "entity-predicates", "answer-attention")

_folder = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def _defaults(column: int) -> str:
    return f"[default: {PROFILES['default'][column]}; for paper, {PROFILES['paper'][column]}]"


def _need(*packages: str) -> None:
    if missing := [package for package in packages if not find_spec(package)]:
        raise SettingsError(
            f"Training needs {', '.join(missing)}. In a clone of kbqa, use "
            '`uv run --extra train kbqa train …`, or: pip install ".[train]"'
        )


@click.command()
@click.argument("suites", nargs=-1, type=_folder)
@click.option("--adapt", is_flag=True, help="Tune the shipped model to your graph and fixes; use it if it is better.")
@click.option("--undo", is_flag=True, help="With --adapt: go back to the shipped model.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The model folder to write.")
@click.option(
    "--profile",
    type=click.Choice(list(PROFILES)),
    default="default",
    help="`paper` is the system as published: three large encoders, and a pass for each candidate.",
)
@click.option("--without", multiple=True, type=click.Choice(PAPER_PARTS), help="Leave a part out of the paper profile.")
@click.option(
    "--complex",
    "complex_suites",
    multiple=True,
    type=_folder,
    help="A suite of complex questions; only their answers are read. May be repeated.",
)
@click.option("--base", help=f"The encoder to start from.  {_defaults(0)}")
@click.option(
    "--steps", type=click.IntRange(min=1), help=f"Batches in the main stage; the others follow.  {_defaults(1)}"
)
@click.option("--seed", default=0, show_default=True)
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Each stage adds its own ending to this name.  [default: OUT.checkpoint]",
)
def train(
    suites: tuple[Path, ...],
    adapt: bool,
    undo: bool,
    out: Path | None,
    profile: str,
    without: tuple[str, ...],
    complex_suites: tuple[Path, ...],
    base: str | None,
    steps: int | None,
    seed: int,
    checkpoint: Path | None,
) -> None:
    """Train the models on folders that hold kb.tsv and train.jsonl. Run again, it goes on from its checkpoint.

    With --adapt it needs no folders, and learns from your own knowledge base.
    """
    if adapt:
        if suites or out or without or complex_suites or base or steps or checkpoint or profile != "default":
            raise click.UsageError("--adapt learns from your own knowledge base, and takes only --seed or --undo.")
        if undo:
            undo_adapting()
        else:
            _need("onnx", "yaml")
            adapt_model(seed)
        return
    if undo:
        raise click.UsageError("--undo needs --adapt.")
    if not suites or not out:
        raise click.UsageError("Give SUITES and --out, or --adapt.")
    if without and profile != "paper":
        raise click.UsageError("--without needs --profile paper.")
    if complex_suites and profile == "paper":
        raise click.UsageError("The paper profile answers one fact at a time, so it takes no --complex.")
    _need("torch", "transformers", "onnx", "yaml")
    base, steps = base or PROFILES[profile][0], steps or PROFILES[profile][1]
    checkpoint = checkpoint or Path(f"{out.resolve()}.checkpoint")
    recipe = Recipe(base, suites, steps, seed, complex_suites, profile, without)
    if profile == "paper":
        from kbqa_engine.training.paper import pipeline as paper

        paper.train(recipe, out, checkpoint)
    else:
        from kbqa_engine.training import pipeline

        pipeline.train(recipe, out, checkpoint)
    click.echo(f"The model is in {out}. To use it, set KBQA_MODEL={out.resolve()}")
