"""What a model is trained from. Printed, it is the command that trains it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Recipe:
    base: str
    suites: tuple[Path, ...]
    steps: int
    seed: int
    complex_suites: tuple[Path, ...] = ()
    profile: str = "default"
    without: tuple[str, ...] = ()  # parts of the paper profile

    def __str__(self) -> str:
        words = ["kbqa train", *(f"SUITES/{suite.name}" for suite in self.suites)]
        words += [f"--profile {self.profile}"] * (self.profile != "default")
        words += [f"--base {self.base} --steps {self.steps} --seed {self.seed}"]
        words += [f"--complex SUITES/{suite.name}" for suite in self.complex_suites]
        return " ".join(words + [f"--without {part}" for part in self.without])
