"""The last resort: a bug's traceback goes to the log, and the player gets its address."""

import traceback
from datetime import datetime

from game import __version__
from saves.home import home
from saves.sharing import retried

LOG = "two-sagas.log"


def report(error: BaseException) -> str:
    """Logs the error and returns the sentence to show."""
    sentence = f"Something went wrong inside the game ({type(error).__name__})"
    path = home() / LOG
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with retried(lambda: path.open("a", encoding="utf-8")) as log:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} Two Sagas {__version__}", file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return f"{sentence}, and the log at {path} could not be written."
    return f"{sentence}; the details are in {path}."
