"""The guests' page in Chromium: its size, how soon it shows the lobby, and how fast a move travels.

Times are taken inside the pages, by the clock that they share, so the driver adds nothing.
"""

import time

from _common import lan_of, percentile, print_heading, print_row, scattered_points, spread
from harness.client import Client
from web.browser import Chromium, ChromiumPage
from web.guests import challenge, come_in, invite

NEWCOMERS = 10
PAUSE_MS = 200  # between a move's arrival and the answer, so that everything has gone idle
WHEN = """
const now = () => performance.timeOrigin + performance.now();
const when = (test) => new Promise((resolve) => {
    const look = () => test() && (watcher.disconnect(), resolve(now()));
    const watcher = new MutationObserver(look);
    watcher.observe(document, {subtree: true, childList: true, attributes: true});
    look();
});
"""
# A newcomer who types a name in no time, and taps "Join". It runs before the page's own scripts.
ARRIVE = "{" + WHEN + """
window.arrival = (async () => {
    await when(() => document.querySelector('form input'));
    await null;
    const field = document.querySelector('form input');
    field.value = NAME;
    field.dispatchEvent(new Event('input'));
    field.form.requestSubmit();
    await when(() => document.querySelector('.players')?.textContent.includes('Ada'));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
})();
}"""
PLAY = WHEN + """
const [moves, parity, pause] = arguments;
const cell = (point) => document.querySelector(`[role=gridcell][aria-label^="${point},"]`);
window.times = (async () => {
    const times = [];
    for (const [ply, point] of moves.entries()) {
        const button = cell(point);
        if (ply % 2 === parity) {
            await when(() => document.querySelector('[aria-readonly=false]'));
            await new Promise((resolve) => setTimeout(resolve, pause));
            times.push(now());
            button.click();
        } else {
            times.push(await when(() => !button.getAttribute('aria-label').includes('empty')));
        }
    }
    return times;
})();
"""
LOADED = """
return performance.getEntries().filter((entry) => 'encodedBodySize' in entry &&
    entry.initiatorType !== 'fetch').map((entry) => entry.encodedBodySize);
"""


def measure_arrivals(browser: Chromium, url: str) -> None:
    """Each newcomer has an empty cache, and stays in the lobby."""
    times = []
    for number in range(NEWCOMERS):
        page = browser.page()
        script = ARRIVE.replace("NAME", f"'Guest {number}'")
        page.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)
        time.sleep(1)  # a new tab keeps the browser busy for a while
        page.open(url)
        times.append(page.run("return window.arrival") / 1000)
        sizes = page.run(LOADED)
        page.close()
    print_row("The page, compressed", "100 kB", f"{sum(sizes) / 1000:.1f} kB in {len(sizes)} files")
    print_row("From opening the URL to the lobby, for a newcomer", "1 s", spread(times))


def time_a_game(black: ChromiumPage, white: ChromiumPage) -> list[float]:
    challenge(black, "Kai", "Gomoku", "Black")
    white.tap("Accept")
    for page in (black, white):
        page.find("a1, empty")
    for parity, page in ((1, white), (0, black)):
        page.run(PLAY, scattered_points(15), parity, PAUSE_MS)
    ours, theirs = (page.run("return window.times") for page in (black, white))
    return [abs(one - other) for one, other in zip(ours, theirs)]


def measure_moves(browser: Chromium, url: str) -> None:
    zoe, kai = (come_in(browser.page(), url, name) for name in ("Zoë", "Kai"))
    delays = time_a_game(zoe, kai)
    median, p99, worst = (percentile(delays, share) for share in (0.5, 0.99, 1))
    print_row(
        "A guest's move reaches another guest's page, 99th percentile",
        "30 ms",
        f"{p99:.1f} ms (median {median:.1f} ms, worst {worst:.1f} ms of {len(delays)})",
    )


def main() -> None:
    print_heading()
    with lan_of(2) as (home, phones), Chromium(phones) as browser:
        url = invite(Client(home, "Ada"))
        measure_arrivals(browser, url)
        measure_moves(browser, url)


if __name__ == "__main__":
    main()
