"""Compares an exported file with the model that it came from."""
