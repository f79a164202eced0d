"""A position to solve: its goal, the verdict on a try, and a solution."""
