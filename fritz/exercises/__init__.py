"""An exercise is a position to solve. These modules read its goal, judge a try and find a solution."""
