"""Refusals that several commands share."""

from tavolata.games import RefusedError


def not_host() -> RefusedError:
    return RefusedError("not_host", "Only the host can do that.")


def stand_in() -> RefusedError:
    return RefusedError("stand_in", "A stand-in only keeps the game going. That has to wait for the host.")


def in_game() -> RefusedError:
    return RefusedError("in_game", "That has to wait until the table is back in the lobby.")


def no_game() -> RefusedError:
    return RefusedError("no_game", "No game is being played.")


def not_your_person() -> RefusedError:
    return RefusedError("not_your_seat", "That person does not play from this device.")
