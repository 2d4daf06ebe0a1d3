"""Draws boards in many styles. Lengths are in hex widths, and y points down."""
