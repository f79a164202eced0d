"""This package makes what needs no script: the blank scoresheets, and a position as a picture."""
