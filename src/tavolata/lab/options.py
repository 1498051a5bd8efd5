"""A kit's table options, as values and as command-line flags. All of it is read from the kit's `options_type`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import inspect

from tavolata.games import RefusedError
from tavolata.kits import GameKit

_WORDS = {"none": None, "true": True, "false": False}


def checked(kit: GameKit, options: Mapping[str, Any]) -> Any:
    try:
        return msgspec.convert(options, kit.options_type)
    except msgspec.ValidationError as error:
        raise RefusedError("bad_options", f"Bad table options for {kit.rules.name}: {error}.") from None


def fields(kit: GameKit) -> dict[str, inspect.Field]:
    info = inspect.type_info(kit.options_type)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def describe_flags(kit: GameKit) -> list[tuple[str, str, str]]:
    """Each flag, with what it takes and its default."""
    return [(flag, _describe(field.type), _spell(field.default)) for flag, field in _flags(kit).items()]


def parse_flags(kit: GameKit, arguments: Iterable[str]) -> dict[str, Any]:
    """From `--rounds 1 --jokers --levels=easy,medium` to options."""
    flags, options = _flags(kit), {}
    for flag, text in _pairs(arguments):
        if flag not in flags:
            message = f"There is no option {flag}. The table options of {kit.rules.name} are {', '.join(flags)}."
            raise RefusedError("bad_options", message)
        field = flags[flag]
        fitting = [reading for reading in _readings(text) if _fits(kit, field.name, reading)]
        if not fitting:
            given = "" if text is None else f", not {text!r}"
            raise RefusedError("bad_options", f"{flag} takes {_describe(field.type)}{given}.")
        options[field.name] = fitting[0]
    return options


def _readings(text: str | None) -> list[object]:
    """`--split 3` is a number and `--levels easy` a list of one: only the option's type can tell."""
    if text is None:
        return [True]
    as_list = [_value(item) for item in text.split(",")]
    return [_value(text), as_list]


def _flags(kit: GameKit) -> dict[str, inspect.Field]:
    """Every option but the card counts, which come from a deck file."""
    return {
        "--" + name.replace("_", "-"): field
        for name, field in fields(kit).items()
        if not any(isinstance(kind, inspect.DictType | inspect.StructType) for kind in _alternatives(field.type))
    }


def _pairs(arguments: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    rest = list(arguments)
    while rest:
        flag, equals, text = rest.pop(0).partition("=")
        if equals:
            yield flag, text
        elif rest and not rest[0].startswith("--"):
            yield flag, rest.pop(0)
        else:
            yield flag, None


def _value(text: str) -> object:
    word = text.strip()
    try:
        return int(word)
    except ValueError:
        return _WORDS.get(word, word)


def _fits(kit: GameKit, name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, kit.options_type)
    except msgspec.ValidationError:
        return False
    return True


def _alternatives(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType():
            return ", or ".join(map(_describe, kind.types))
        case inspect.LiteralType():
            return " or ".join(map(str, kind.values))
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a number from {least} to {most}"
        case inspect.CollectionType():
            return f"a list with commas, each {_describe(kind.item_type)}"
        case inspect.BoolType():
            return "true or false"
        case inspect.NoneType():
            return "none"
        case inspect.StrType():
            return "a name"
    return "a number"


def _spell(value: object) -> str:
    return ",".join(map(_spell, value)) if isinstance(value, tuple) else str(value).lower()
