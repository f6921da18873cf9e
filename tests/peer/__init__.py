"""A second implementation of the Parlour protocol, and tests of Parlour against it.

It is written from docs/reference/protocol.md alone and shares no code with Parlour, so a test that
fails here means that the page and the program disagree. Keep it so: mend it from the page, not
from src/.

    identity  keys and signatures        rules   Reversi and Gomoku
    link      Noise, rooms and frames    match   two logs, and the game that they make
    records   headers and entries        player  the lobby, and a game over a link
    sockets   sockets that belong to a host of the test LAN
"""
