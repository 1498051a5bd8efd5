"""The routes that ask the referee with no table: verdicts, examples, and the list of the day."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, ValidationError, convert
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tavolata import referee
from tavolata.games import RefusedError
from tavolata.kits.daily import daily
from tavolata.server.context import AppContext
from tavolata.server.endpoints import api_route, json_response, known_language, language_of, read_body, read_json
from tavolata.server.lanes import Lane
from tavolata.server.limits import MAX_MESSAGE_BYTES

T = TypeVar("T")
Text = Annotated[str, Meta(max_length=200)]
Letter = Annotated[str, Meta(pattern="^[A-Za-z]$", max_length=1)]

_EXAMPLES = 5
_SMALL_BYTES = 4 * 1024
"""A larger question brings a long list of its own, which takes time to index."""


class Question(Struct, forbid_unknown_fields=True):
    list: Text
    answer: Text
    lang: Text = referee.DEFAULT_LANGUAGE
    letter: Letter | None = None
    said: Annotated[tuple[Text, ...], Meta(max_length=200)] = ()
    answers: tuple[str, ...] | None = None
    """Those of the caller's own list, whose title is then `list`."""


class RefereeApi:
    def __init__(self, context: AppContext) -> None:
        self._context, self._limiter = context, context.limiter
        self._lane, self._upload_lane = Lane(), Lane()

    def routes(self) -> list[Route]:
        route = partial(api_route, self._context)
        return [
            route("POST", "/api/judge", self._judge),
            route("GET", "/api/lists/{id}/examples", self._examples),
            route("GET", "/api/daily", self._daily),
        ]

    async def _judge(self, request: Request, address: str) -> Response:
        self._limiter.admit_lookup(address)
        if int(request.headers.get("content-length", 0)) <= _SMALL_BYTES:
            # Read out of turn, so that one phone with a poor signal does not hold up the rest of its family.
            body = await read_body(request, _SMALL_BYTES)
            return await self._answer(request, address, lambda: _verdict(body))
        self._limiter.admit_heavy(address)
        async with self._upload_lane.lock_of(address):
            body = await read_body(request, MAX_MESSAGE_BYTES)
            return json_response(await self._upload_lane.run(request, lambda: _verdict(body)))

    async def _examples(self, request: Request, address: str) -> Response:
        self._limiter.admit_lookup(address)
        language, list_id = language_of(request), request.path_params["id"]
        letter = _parameter(request, "letter", Letter, "one letter from A to Z")
        return await self._answer(request, address, lambda: _well_known(language, list_id, letter))

    async def _daily(self, request: Request, address: str) -> Response:
        self._limiter.admit_lookup(address)
        language, day = language_of(request), _parameter(request, "date", date, "a day such as 2027-01-06")
        return await self._answer(request, address, lambda: daily(language, day))

    async def _answer(self, request: Request, address: str, work: Callable[[], object]) -> Response:
        async with self._lane.lock_of(address):
            return json_response(await self._lane.run(request, work))


def _parameter(request: Request, name: str, kind: type[T], wanted: str) -> T:
    try:
        return convert(request.query_params.get(name), kind)
    except ValidationError:
        raise RefusedError("bad_message", f"The parameter `{name}` must be {wanted}.") from None


def _deck_list(language: referee.Language, list_id: str) -> referee.WordList:
    try:
        return referee.load_list(language, list_id[:200])
    except referee.UnknownListError as error:
        raise RefusedError("unknown_list", str(error)) from None


def _own_list(language: referee.Language, title: str, answers: tuple[str, ...]) -> referee.WordList:
    checked = referee.check_lists([referee.OwnList(title, answers)])
    return referee.WordList.from_answers(language, title, [answer for own in checked for answer in own.answers])


def _verdict(body: bytes) -> dict[str, object]:
    question = read_json(body, Question)
    language = known_language(question.lang)
    if question.answers is None:
        words = _deck_list(language, question.list)
    else:
        words = _own_list(language, question.list, question.answers)
    return words.judge(question.answer, question.letter, said=question.said).report(question.answer)


def _well_known(language: referee.Language, list_id: str, letter: str) -> list[str]:
    return [known.text for known in _deck_list(language, list_id).well_known(letter)[:_EXAMPLES]]
