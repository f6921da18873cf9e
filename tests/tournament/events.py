"""Ways to drive a tournament from terminal clients."""

TITLE = "Club Night"


def create(organiser, charter, players=()):
    """Returns once everyone has joined."""
    organiser.send(f'/tournament create "{TITLE}" {charter}')
    for player in players:
        enter(player)
    reaches(organiser, lambda event: len(event["standings"]) == len(players))


def enter(player):
    player.expect("tournament", title=TITLE)
    player.send(f"/tournament join {TITLE}")


def reaches(client, where=lambda event: True, **fields):
    """Waits until the latest news of the tournament is like this."""
    return client.expect(
        "tournament", lambda event: event is client.seen("tournament")[-1] and where(event),
        **fields,
    )


def points(event):
    return {row["name"]: row["points"] for row in event["standings"]}


def seats(players, number):
    """Black and White of each game of that round, and whoever has a bye."""
    told = {player.name: player.expect("paired", round=number) for player in players}
    named = {player.name: player for player in players}
    games = [
        (named[name], named[event["opponent"]])
        for name, event in told.items() if event["seat"] == "black"
    ]
    return games, [named[name] for name, event in told.items() if not event["opponent"]]


def begin(black, white):
    match = black.expect("start", black=black.name, white=white.name)["match"]
    white.expect("start", match=match)
    return match
