"""A player from another network, at the window."""

from link.lan.surroundings import move_to_other_subnet


def test_strangers_are_answered_on_a_card_or_admitted_by_subnet(hosts, launch, join):
    near, far = hosts(2)
    move_to_other_subnet(far)
    ada = launch(near, "Ada", "--port", 7465)
    ada.expect("Looking for players")

    def dial(name):
        stranger = join(far, name, "--discovery", "off", "--connect", near.address)
        ada.expect(f"{name}#{stranger.id[:4]} asks to be let in", stranger.address)
        return stranger

    eve = dial("Eve")
    ada.click("Turn Away")
    eve.expect("error", lambda event: "refused" in event["message"])
    ada.expect_gone("Turn Away")

    dial("Bo")
    ada.click("Let In")
    ada.find("Bo", "list item")

    cy = dial("Cy")
    ada.click("Network")
    ada.fill("Subnets", "10.88.0.0/16")
    cy.expect("peer", name="Ada")
    ada.expect("let in without asking: 10.88.0.0/16")
    assert not eve.seen("peer", name="Ada")
