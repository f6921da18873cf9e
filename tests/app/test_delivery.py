"""Chat arrives once and in order, or its writer is told."""

from harness.games import start_game


def heard(client, writer):
    return [event["text"] for event in client.seen("chat", id=writer.id)]


def test_chat_typed_during_a_drop_out_arrives_once_and_in_order(pair):
    ada, bo = pair
    start_game(ada, bo)
    ada.host.fault("cut")
    for line in ("one", "/say two", "/msg Bo three"):
        ada.send(line)
    first = ada.expect("chat", text="one")["line"]
    waiting = ada.expect("delivery", line=first, state="waiting")
    assert waiting["message"] == "Not yet delivered to Bo: “one”"

    ada.expect("peer", id=bo.id, state="left")
    for line in ("four", "/say five", "/msg Bo six"):
        ada.send(line)
    last = ada.expect("chat", text="six", to="Bo")["line"]
    ada.host.fault("mend")
    ada.expect("delivery", line=last, state="delivered")
    bo.expect("chat", text="six")
    assert heard(bo, ada) == ["one", "two", "three", "four", "five", "six"]
    assert len(ada.seen("delivery", state="delivered")) == 6


def test_a_private_message_waits_for_the_next_meeting(pair, join):
    ada, bo = pair
    bo.quit()
    ada.expect("peer", state="left")
    ada.send("only for those who are here")
    ada.send("/msg bo see you tomorrow")
    ada.expect("delivery", state="waiting")
    ada.refused("/msg Cy hello", "nobody called")
    ada.kill()

    ada = join(ada.host, "Ada")
    assert ada.ask("/history Bo") == "<Ada> see you tomorrow\n  (Not yet delivered to Bo)"
    bo = join(bo.host, "Bo")
    bo.expect("chat", text="see you tomorrow", scope="private")
    ada.expect("delivery", state="delivered")
    ada.quit()

    ada = join(ada.host, "Ada")
    assert ada.ask("/history Bo") == "<Ada> see you tomorrow"
    ada.expect("peer", id=bo.id)
    ada.send("/msg Bo again")
    bo.expect("chat", text="again")
    assert heard(bo, ada) == ["see you tomorrow", "again"]


def test_the_writer_is_told_of_a_reader_whose_chat_is_off(pair):
    ada, bo = pair
    bo.ask("/chat off")
    ada.send("/msg Bo hello")
    assert ada.expect("delivery", state="missed")["message"] == "Not delivered to Bo: “hello”"
