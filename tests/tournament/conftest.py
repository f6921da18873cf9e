import pytest


@pytest.fixture
def bot(join):
    """Like `join`, for a bot, which the end of its input would not stop."""
    bots = []

    def start(*arguments):
        bots.append(join(*arguments, "--bot", 2))
        return bots[-1]

    yield start
    for one in bots:
        if not one.process.stdin.closed:
            one.send("/quit")
