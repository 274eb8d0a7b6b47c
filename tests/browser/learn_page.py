"""Somebody in Learn."""

from playwright.sync_api import expect

TRAP = "#learn-puzzle-trap"


def fall_into_the_trap(visitor):
    """Its answer, played out to the end, is the longest that Learn shows."""
    visitor.paste_link("view=learn")
    visitor[f"{TRAP} .board button"].nth(2).click()
    expect(visitor[TRAP]).to_have_attribute("data-answer", "wrong")
    visitor.clock.wait(10)
