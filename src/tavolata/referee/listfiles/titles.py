"""What the wording of a line says about it, where the layout of a file leaves doubt."""

import re

from tavolata.referee.folding import fold
from tavolata.referee.listfiles.ownlists import MAX_TEXT_LENGTH

_TITLE = re.compile(
    r"^(?:cose|nomi|parole|tipi|marche|modi|motivi|scuse|oggetti|personaggi|titoli|posti|luoghi|animali|cibi|piatti|"
    r"citta|paesi|film|canzoni|giochi)\b|\b(?:things|names|words|kinds|types|brands|ways|reasons|excuses|characters|"
    r"places|animals|foods|dishes|cities|countries|films|movies|songs|games)\b"
)
_CAPTION = re.compile(
    r"\b(?:liste|lists|elenchi|categorie|categories|crack list|tavolata|report|export(?:ed)?)\b|^# .*:"
)


def sounds_like_title(text: str) -> bool:
    """Whether it has a word that many titles and few answers have: `Cose`, `things`."""
    return _TITLE.search(fold(text[:MAX_TEXT_LENGTH])) is not None


def sounds_like_caption(text: str) -> bool:
    """Whether it names the file and not a list: `Le mie liste`, `# Exported: Monday`."""
    return _CAPTION.search(fold(text[:MAX_TEXT_LENGTH])) is not None
