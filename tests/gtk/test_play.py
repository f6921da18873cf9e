"""Games in a real window, played with real clicks and keys."""

import pytest

from desktop.driver import GREEN, PURPLE
from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT
from harness.games import play, start_game


def disc_at(window, point):
    x, y = window.point(point)
    red, green, _ = window.display.pixel(x - 12, y)
    return "black" if green < 80 else "white" if red > 200 else None


@pytest.mark.plain_too
def test_two_windows_meet_chat_and_play_to_the_end(hosts, launch):
    first, second = hosts(2)
    ada, bo = launch(first, "Ada"), launch(second, "Bo")
    ada.find("Bo", "list item")
    bo.find("Ada", "list item")
    ada.say("Reversi, anyone?")
    bo.expect("Reversi, anyone?")

    ada.challenge("Bo", "Reversi")
    bo.expect("Ada challenges you", "you play White")
    bo.click("Accept")
    bo.expect("Ada to move")
    bo.say("Good luck")
    ada.expect("Good luck")
    for ply, point in enumerate(REVERSI_WIPEOUT):
        (bo if ply % 2 else ada).move(point)

    ada.expect("You won", "64–0", "you lead 1–0")
    bo.expect("Ada won")
    bo.expect_moves(REVERSI_WIPEOUT)
    bo.until(lambda: disc_at(bo, "d5") == "black", "the last disc to flip")

    bo.click("Rematch")
    ada.click("Accept")
    bo.expect("Your turn")
    ada.expect("Bo to move")
    assert (disc_at(ada, "d4"), disc_at(ada, "d5"), disc_at(ada, "c5")) == ("white", "black", None)


def test_window_and_terminal_chat_and_play_to_the_end(met):
    ada, bo = met
    ada.challenge("Bo", "Gomoku", "5+3")
    assert "5+3" in str(bo.expect("challenge", from_="Ada", game="gomoku")["options"])
    bo.send("/accept")
    ada.expect("Your turn", "5:00")
    ada.say("Have fun")
    bo.expect("chat", from_="Ada", text="Have fun", scope="game")
    bo.send("/say You too")
    ada.expect("You too")

    for ply, point in enumerate(GOMOKU_BLACK_WINS, 1):
        if ply % 2:
            ada.move(point, size=15)
        else:
            bo.send(f"/move {point}")
        bo.expect("move", ply=ply, action=point)
    bo.expect("end", winner="black")
    ada.expect("You won", "Five in a row")


def test_board_refuses_with_a_reason_and_takes_the_keyboard(playing):
    ada, bo = playing
    ada.click_point("a1")
    ada.expect("it would flip no discs")
    ada.click_point("d4")
    ada.expect("that point is taken")

    # The cursor appears on the last move, c3.
    ada.press("Down", "Down", "Return")
    bo.expect("move", ply=3, action="c4")
    ada.expect_gone("that point is taken")


def test_frame_takes_the_players_colour_on_their_turn(playing):
    ada, bo = playing
    ada.until(lambda: ada.frame_colour() == PURPLE, "a purple frame")
    ada.move("c4")
    ada.until(lambda: max(ada.frame_colour()) < 80, "a dark frame")

    bo.send("/resign")
    ada.expect("You won", "Bo resigned")
    ada.click("Keep playing")
    bo.expect("offer", kind="rematch")
    bo.send("/rematch")
    bo.expect("start", black="Bo")
    bo.send("/move d3")
    ada.until(lambda: ada.frame_colour() == GREEN, "a green frame")


def test_resigning_needs_confirmation(playing):
    ada, bo = playing
    board = ada.settled("Board")
    ada.click("Resign")
    ada.expect("Resign this game?")
    assert ada.settled("Board") == board
    ada.click("Play On")
    ada.move("c4")
    bo.expect("move", action="c4")
    assert not bo.seen("end")

    ada.click("Resign")
    ada.click("Yes, Resign")
    bo.expect("end", winner="white")
    ada.expect("Bo won")


def test_offers_wait_in_the_page_and_leave_typing_alone(playing):
    ada, bo = playing
    ada.type("Let me ")
    ada.until(lambda: ada.find("Message").text == "Let me ", "typing to reach the chat")
    bo.send("/draw")
    ada.expect("Bo offers a draw")
    ada.type("think\n")
    bo.expect("chat", text="Let me think", scope="game")
    ada.click("Decline")
    bo.expect("declined", name="Ada")

    ada.move("c4")
    bo.expect("move", action="c4")
    ada.click("Take Back")
    bo.expect("offer", kind="takeback")
    bo.send("/takeback")
    ada.expect_moves(["d3", "c3"])

    ada.click("Offer Draw")
    bo.expect("offer", kind="draw")
    bo.send("/draw")
    ada.find("Draw", "label")


def test_closing_during_a_game_can_finish_later_or_resign(playing):
    ada, bo = playing
    ada.click("Close")
    ada.click("Cancel")
    ada.expect_gone("Leave in the middle")
    ada.click("Close")
    ada.click("Finish Later")
    ada.expect_exit()
    bo.expect("peer", name="Ada", state="left")

    ada.start()
    ada.expect_moves(["d3", "c3"])
    ada.move("c4")
    bo.expect("move", action="c4")
    assert not bo.seen("end")

    ada.press("ctrl+q")
    ada.click("Resign and Quit")
    ada.expect_exit()
    bo.expect("end", winner="white")


def test_closing_a_timed_game_offers_to_ask_for_an_adjournment(playing):
    ada, bo = playing
    bo.send("/resign")
    ada.expect("You won")
    bo.send("/challenge Ada gomoku clock=10+0")
    ada.click("Accept")
    bo.expect("start", game="gomoku")
    ada.click("Close")
    ada.expect("Your clock will run")
    ada.click("Ask to Adjourn")
    bo.expect("offer", kind="adjourn")
    bo.send("/accept")
    ada.expect_exit()
    bo.expect("notice", lambda event: "is adjourned" in event["message"])


def test_one_who_is_offline_is_told_and_can_put_the_game_aside(playing):
    ada, bo = playing
    ada.host.fault("unplug")
    ada.expect("You are offline")
    ada.click("Put Aside")
    ada.expect("The game is put aside")
    ada.host.fault("plug")
    ada.expect_gone("The game is put aside")
    ada.move("c4")
    bo.expect("move", action="c4")


def test_absent_opponent_is_shown_until_they_return(playing, join):
    ada, bo = playing
    bo.kill()
    ada.expect("Bo is away", "You can claim the win in")
    join(bo.host, "Bo")
    ada.expect_gone("Bo is away")

    ada.process.kill()
    ada.process.wait()
    ada.host.fault("cut")
    ada.start()
    ada.expect("Unfinished game with Bo", "2 moves")


def outlast(ada, bo):
    bo.kill()
    ada.to_back()
    ada.until(ada.notifications, "word that the win can be claimed", timeout=90)
    ada.to_front()


@pytest.mark.slow
def test_win_can_be_claimed_after_a_minute_away(playing):
    ada, bo = playing
    outlast(ada, bo)
    ada.click("Claim the Win")
    ada.expect("You won")


@pytest.mark.slow
def test_adjourned_game_resumes_when_the_opponent_returns(playing, join):
    ada, bo = playing
    outlast(ada, bo)
    ada.click("Adjourn")
    ada.click("Back to the Lobby")
    ada.expect("Unfinished game with Bo")
    bo = join(bo.host, "Bo")
    ada.move("c4")
    bo.expect("move", ply=3, action="c4")


def test_watcher_joins_with_the_moves_so_far(met, join):
    ada, bo = met
    cy = join(bo.host, "Cy")
    bo.meet(cy)
    start_game(bo, cy)
    play(bo, cy, REVERSI_WIPEOUT[:3])
    ada.click("Watch", inside="Bo")
    ada.expect_moves(REVERSI_WIPEOUT[:3])
    ada.expect("Cy to move")
    assert not ada.shows("Resign")
    ada.click("Stop Watching")

    ada.click("Watch", inside="Cy")
    ada.expect("Cy to move")
    play(bo, cy, REVERSI_WIPEOUT[3:], first_ply=4)
    ada.expect("Bo won")
