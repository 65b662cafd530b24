"""Where the files that ship with kbqa are: the demo, Rasa's NLU examples and the model-written training data."""

from pathlib import Path

# By its path, and no package: in a user's program or Rasa project, the name `data` may be theirs.
DATA = Path(__file__).parents[1] / "data"
