import pytest
from optional import need


@pytest.fixture
def page(browser):
    """A fresh browser profile. Any console error, or any request for more than the page itself, fails the test."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    faults = []

    def requested(request):
        if not (request.is_navigation_request() and request.url.startswith("file:")):
            faults.append(request.url)

    context.on("request", requested)
    context.on("console", lambda message: faults.append(message.text))
    context.on("weberror", lambda error: faults.append(error.error))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def show(page, tmp_path):
    """Saves a report and opens it from disk."""

    def opened(report, view=""):
        page.goto("about:blank")
        page.goto(report.save(tmp_path / "out").as_uri() + view)
        page.locator("h1").wait_for()
        return page

    return opened


@pytest.fixture
def expect(browser):
    return need("playwright.sync_api").expect


@pytest.fixture
def decide(page, expect):
    """Presses a button, writes a note, or both, and waits until that is stored."""

    def decided(choice=None, note=None, on=page):
        if choice:
            on.get_by_role("button", name=choice).click()
        if note:
            on.get_by_label("Note").fill(note)
        expect(on.locator(".saved")).to_contain_text("Saved")

    return decided


@pytest.fixture
def download(page, tmp_path):
    """Presses a button, and returns the path of the file that it saves."""

    def saved(button, name, on=page):
        with on.expect_download() as started:
            on.get_by_role("button", name=button).click()
        started.value.save_as(tmp_path / name)
        return tmp_path / name

    return saved


@pytest.fixture
def colleague(browser):
    """A page in somebody else's browser."""
    with browser.new_context() as context:
        yield context.new_page()
