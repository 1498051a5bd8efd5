"""`scripts/bench NAME [OPTIONS]`."""

import argparse
import signal
import sys
from importlib import import_module

_BENCHMARKS = {
    "crash": "kill the server under load, and count the moves lost",
    "cluster": "the same on three nodes and PostgreSQL, with the time that a takeover needs",
    "server": "processor time, memory and latency beside boardgame.io",
    "capacity": "2,000 tables in one process, at a human pace",
    "neighbours": "the worst that one address can send, beside a quiet table",
    "engine": "the rules alone, beside RLCard and OpenSpiel",
    "referee": "the time of a verdict",
    "bluffer": "how often unrelated words beat the normal bot",
    "verdicts": "how often the referee is right, on answers written without sight of its lists",
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", epilog="Each takes --json, and --help for the rest.")
    names = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    for name, purpose in _BENCHMARKS.items():
        names.add_parser(name, help=purpose)
    name = parser.parse_args(argv[:1] or ["--help"]).name
    # Told to stop, it unwinds as for Ctrl-C, so that its servers and folders go with it.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return int(import_module(f"benchmarks.{name}").main(argv[1:]))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
