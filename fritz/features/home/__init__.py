"""On the start screen, a player continues a game or chooses a new one."""
