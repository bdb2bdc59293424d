"""Tracking in a stream, and the lines and zones that count the tracks."""
