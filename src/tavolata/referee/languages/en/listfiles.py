"""The words of a host's file of lists, in English."""

CSV_SEPARATOR = ","
CSV_HEADER = ("list", "answer")
LIST_HEADS = {"list", "lists", "category"}
ANSWER_HEADS: tuple[str, ...] = ("answer", "answers", "word", "words")
TITLE = (
    r"\b(?:things|names|words|kinds|types|brands|ways|reasons|excuses|characters|"
    r"places|animals|foods|dishes|cities|countries|films|movies|songs|games)\b"
)
CATEGORY = r"fruits?|vegetables|colou?rs|jobs|sports|flowers|plants|desserts|drinks|singers|actors"
CAPTION = r"lists|categories|report|export(?:ed)?"
NOTES_SHEET = r"read ?me|notes?|info|instructions"
SUMMARY_SHEET = r"export summary"
TABLE_NAME = r"Table \d+"
