from game.ui.shell import Shell


def open_ladder(shell: Shell, rung: str) -> None:
    raise NotImplementedError
