"""The words of a host's file of lists, in Italian."""

CSV_SEPARATOR = ";"
CSV_HEADER = ("lista", "risposta")
LIST_HEADS = {"lista", "liste", "categoria"}
ANSWER_HEADS: tuple[str, ...] = ("risposta", "risposte", "parola", "parole")
TITLE = (
    r"^(?:cose|nomi|parole|tipi|marche|modi|motivi|scuse|oggetti|personaggi|titoli|posti|luoghi|animali|cibi|piatti|"
    r"citta|paesi|film|canzoni|giochi)\b"
)
CATEGORY = r"frutta|verdur[ae]|colori|mestieri|sport|fiori|piante|dolci|bevande|cantanti|attori|nazioni"
CAPTION = r"liste|elenchi|categorie"
NOTES_SHEET = r"leggimi|note|info|istruzioni"
SUMMARY_SHEET = r"(?:riepilogo|sommario) .*esportazione"
TABLE_NAME = r"Tabella \d+"
