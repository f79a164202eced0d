"""A position to solve: its goal, the verdict on a try, and a solution. Exercises, puzzles and "Try it again" share it."""
