"""Rasa custom actions: slots in, Reply out."""

import sys
from pathlib import Path

# A Rasa project's own `actions/` comes first on the path, but without an __init__.py Python passes over it for this
# package, and the owner's action server would run our actions in place of theirs. So the first folder is the package.
_folders = [Path(entry, "actions").absolute() for entry in sys.path] + [Path(__file__).parent]
__path__ = [str(next(folder for folder in _folders if any(folder.glob("*.py"))))]
