"""How the bot in a seat takes a piece of news. Everybody has heard the news, so a reaction gives nothing away."""

from tavolata.games.cracklist import events as cracklist
from tavolata.games.gnammotti import events as gnammotti
from tavolata.games.gnammotti.news import News as GnammottiNews
from tavolata.kits.contract import Mood

_TRIUMPH = Mood("😈", 0.9)
_SPORTING = Mood("👏", 0.5)
_ROBBED = Mood("😱", 0.4)
_GLOATING = Mood("😈", 0.3)
_GRATEFUL = Mood("❤️", 0.7)
_STUMPED = Mood("🤔", 0.15)
_STUNG = Mood("😱", 0.15)
_SPARED = Mood("😂", 0.3)


def in_cracklist(news: cracklist.News, seat: int) -> Mood | None:
    match news:
        case cracklist.RoundEnded(winner=int(winner)):
            return _TRIUMPH if winner == seat else _SPORTING
        case cracklist.Drew(by=int()) if news.seat == seat:
            return _ROBBED if news.count > 1 else _STUNG
        case cracklist.Drew() if news.by == seat:
            return _GLOATING
        case cracklist.Skipped() if news.seat == seat:
            return _STUNG
        case cracklist.Failed() if news.seat == seat:
            return _STUMPED
    return None


def in_gnammotti(news: GnammottiNews, seat: int) -> Mood | None:
    match news:
        case gnammotti.GameEnded(reason="won"):
            return _TRIUMPH if seat in news.winners else _SPORTING
        case gnammotti.MealEaten() if seat in news.shielded:
            return _SPARED
        case gnammotti.MealEaten() if any(bite.seat == seat for bite in news.bites):
            return _STUNG
        case gnammotti.FigureTaken() if news.opponent == seat:
            return _ROBBED
        case gnammotti.FigureTaken() if news.seat == seat:
            return _GLOATING
        case gnammotti.FigureGiven() if news.opponent == seat:
            return _GRATEFUL
    return None
