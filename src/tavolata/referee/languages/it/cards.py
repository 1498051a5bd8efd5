"""The letter cards, which follow the initials of Italian words."""

LETTER_COUNTS = {"CS": 5, "ABMP": 4, "DFGRT": 3, "EILONV": 2, "HUWJKQXYZ": 1}
