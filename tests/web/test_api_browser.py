"""/docs, which must work offline and within its content security policy."""

from playwright.sync_api import expect

from tests.web.visitor import DESKTOP


def test_an_example_can_be_sent_from_the_browser(visit):
    page = visit("docs", DESKTOP).page
    operation = page.locator("#operations-hands-evaluate")
    operation.get_by_text("How are these cards best split?").click()
    operation.get_by_role("button", name="Execute").click()
    answer = operation.locator(".live-responses-table")
    expect(answer).to_contain_text("Double Onion, five-card onion, a six")
