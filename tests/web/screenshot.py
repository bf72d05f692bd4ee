"""Redraw docs/screenshot.png: `python -m tests.web.screenshot`."""

import base64

from playwright.sync_api import sync_playwright

from tests.support.programs import ROOT, require
from tests.support.server import serve
from tests.web.visitor import PHONE, launch, link, seats, visiting

TABLE = seats(
    Esme="3C 3S 4S JS AH 7H QH AD 4D 6D",
    Gytha="KC AS QD AC 8S 2H 5D 5C 9H TD",
    Magrat="lady 7S 7C 7D 2S 9D 6C 6S atuin 4H",
)
HAND = {"cards": ["AS", "KS", "8H", "death", "7C", "6D", "8C"], "effects": ["eights_wild"]}
LAPTOP = {"viewport": {"width": 1280, "height": 844}}

SIDE_BY_SIDE = """
<body style="margin: 0"><div style="display: flex; gap: 28px; padding: 8px; width: max-content">
<style>img {{ border-radius: 16px; box-shadow: 0 0 0 1px #8888 }}</style>{}</div>
"""


def main():
    views = [
        (link(view="showdown", table={"seats": TABLE}), LAPTOP),
        (link(hand=HAND), {**PHONE, "color_scheme": "dark"}),
    ]
    with sync_playwright() as playwright, serve() as server:
        browser = launch(playwright, require("chromium"))
        images = ""
        for address, device in views:
            with visiting(browser, f"{server.url}/{address}", device) as player:
                player.settle()
                picture = base64.b64encode(player.page.screenshot()).decode()
                images += f'<img src="data:image/png;base64,{picture}">'
        sheet = browser.new_page()
        sheet.set_content(SIDE_BY_SIDE.format(images))
        sheet.locator("div").screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
