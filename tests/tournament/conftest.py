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


@pytest.fixture
def room(hosts, join, bot):
    """`room(*names)` starts a client for each on one host. A name that starts "Bot" is a bot."""
    host = hosts(1)[0]

    def start(name, first=None):
        return (bot if name.startswith("Bot") else join)(
            host, name, "--discovery", "off", "--profile", name.lstrip("="),
            *(("--connect", first.address) if first else ()),
        )

    def gather(*names):
        clients = [start(names[0])]
        for name in names[1:]:
            clients.append(start(name, clients[0]))
            clients[-1].meet(*clients[:-1])
        return clients

    gather.start = start
    return gather
