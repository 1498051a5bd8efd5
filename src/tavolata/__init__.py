"""Crack List and Gnammotti, played with friends on their phones."""
