"""The letter cards, which follow the initials of English words."""

LETTER_COUNTS = {"CS": 5, "BMPT": 4, "ADFGHR": 3, "ELOW": 2, "IJKNQUVXYZ": 1}
