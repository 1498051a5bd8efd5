"""Small lists written in place, so that a rule's test does not change with the deck."""

from tavolata.referee import WordList
from tavolata.referee.datafiles.parsing import parse_entries
from tavolata.referee.matching.entries import DeckFile, Header


def file_of(answers, *, title="Prova", kind="open", words="things", is_for_bots=True, **header):
    return DeckFile(Header(title, kind, words, **header), tuple(parse_entries(answers.split(", "))), is_for_bots)


def italian(answers, **header):
    return WordList("it", [file_of(answers, **header)])


def english(answers, **header):
    return WordList("en", [file_of(answers, **header)])


def ruling(words, answer, letter=None):
    judgement = words.judge(answer, letter)
    return judgement.verdict, judgement.reason


def are_one_answer(words, *answers):
    judgements = [words.judge(answer) for answer in answers]
    return {each.verdict for each in judgements} == {"valid"} and len({each.canonical for each in judgements}) == 1
