"""On the analysis board, a player sets up any position and asks the coach about its moves."""
