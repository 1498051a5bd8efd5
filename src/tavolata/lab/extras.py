"""What to say when an optional package is missing."""

import sys


def missing_extra(extra: str, error: ModuleNotFoundError) -> ModuleNotFoundError:
    # A bare `pip` is often another Python's.
    command = f'{sys.executable} -m pip install -e ".[{extra}]"'
    return ModuleNotFoundError(
        f"This needs the {extra} extra. In your Tavolata checkout, run: {command}", name=error.name
    )
