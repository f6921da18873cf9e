"""Other directions, themes, scales and sizes."""

from desktop.look import Look


def test_right_to_left_mirrors_the_window_but_not_the_board(hosts, launch):
    ada = launch(*hosts(1), "Ada", look=Look("ar_EG", size=(720, 540)))
    ada.start_local("Gomoku")
    assert ada.settled("Moves")[0] < ada.settled("Board")[0]
    ada.press("space", "Right", "Return")
    ada.click_point("a1", 15)
    ada.expect("h8", "i8", "a1")
    assert ada.widgets()[0].box[2:] == [720, 540]


def test_high_contrast_board_at_twice_the_scale(hosts, launch):
    look = Look(theme="HighContrastInverse", scale=2, size=(720, 540), animated=False)
    ada = launch(*hosts(1), "Ada", look=look)
    ada.start_local("Reversi")
    ada.click_point("d3")
    ada.expect_moves(["d3"])
    ada.until(lambda: ada.colour_by("d4", 8, -12, -12) == (0, 0, 0), "a flat black disc")
    assert ada.colour_by("e5", 8, 12, 12) == (255, 255, 255)
    assert ada.colour_by("a1", 8, 0, 0) == ada.colour_by("e7", 8, 0, 0)
