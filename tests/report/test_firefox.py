"""The main flows in Firefox, which gives each file on disk a storage of its own. Playwright cannot drive Debian's."""

import base64
import shutil

import pypdfium2
import pytest
from optional import missing, need
from sample_coursework import holding, quiz, rewrite, thesis
from sample_findings import everything

THREE = ("Ada Quill", "Bram Thistle", "Cleo Marsh")
PATIENCE = 60  # seconds

# Follows every link that any view offers, and returns the errors and each view's heading.
VISIT = """
const done = arguments[0], errors = [], headings = {}, waiting = new Set(["#students", "#leads"]);
window.addEventListener("error", (event) => errors.push(event.message));
(async () => {
  for (const view of waiting) {
    await new Promise((shown) => { window.addEventListener("hashchange", shown); location.hash = view; });
    headings[view] = document.querySelector("h1").textContent;
    for (const link of document.links) waiting.add(link.getAttribute("href"));
  }
  done([errors, headings]);
})();
"""


class Firefox:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def open(self, path):
        self.driver.navigate("about:blank")
        self.driver.navigate(path.as_uri())
        self.find("h1")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def holding(self, words):
        """The innermost element with these words, once there is one."""
        return self.driver.find_element("xpath", f'(//main//*[contains(., "{words}")])[last()]')

    def download(self, button, name):
        path = self.downloads / name
        self.holding(button).click()
        need("marionette_driver").Wait(self.driver, PATIENCE).until(lambda _: path.exists() and path.stat().st_size)
        return path


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    marionette = need("marionette_driver.marionette")
    if not (program := shutil.which("firefox-esr")):
        missing("firefox-esr is not on the PATH")
    folder = tmp_path_factory.mktemp("firefox")
    settings = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    driver = marionette.Marionette(
        bin=program, port=0, headless=True, prefs=settings, workspace=str(folder), gecko_log=str(folder / "log")
    )
    try:
        driver.start_session({"timeouts": {"implicit": 1000 * PATIENCE, "script": 1000 * PATIENCE}})
        driver.set_window_rect(width=1366, height=850)
        yield Firefox(driver, folder)
    finally:
        driver.cleanup()


def test_decisions_outlast_a_rerun_and_travel_in_a_copy_and_a_backup(firefox, tmp_path):
    firefox.open(holding(*THREE).save(tmp_path / "out"))
    firefox.find(".row").click()
    firefox.find("button[value=dismissed]").click()
    firefox.find("textarea").send_keys("A study group.")
    firefox.holding("Saved in this browser")

    four = holding(*THREE, "Dov Lantern")
    firefox.open(four.save(tmp_path / "out"))
    assert all(words in firefox.find(".row").text for words in ("Dismissed", "1 new holder", "A study group."))
    backup = firefox.download("Back up", "decisions.json")
    firefox.open(firefox.download("Save a copy with decisions", "report-with-decisions.html"))
    assert "A study group." in firefox.find(".row").text

    firefox.open(four.save(tmp_path / "moved"))
    firefox.find("input[type=file]").send_keys(str(backup))
    firefox.holding("Added 2 decisions")
    assert "A study group." in firefox.find(".row").text


@pytest.mark.parametrize("findings", [everything, rewrite, thesis, lambda: quiz("ABC")])
def test_every_view_is_drawn(firefox, tmp_path, findings):
    firefox.open(findings().save(tmp_path))
    errors, headings = firefox.driver.execute_async_script(VISIT, sandbox=None)
    assert errors == []
    for route, words in (("#case-file/", "Case file: "), ("#similarity/", "Similarity report: ")):
        assert {text[: len(words)] for view, text in headings.items() if view.startswith(route)} == {words}


def test_a_similarity_report_prints_without_its_controls(firefox, tmp_path):
    firefox.open(thesis().save(tmp_path))
    firefox.holding("Similarity report").click()
    firefox.find("article")
    pdf = firefox.driver._send_message("WebDriver:Print", {}, key="value")  # the driver has no method for it
    sheets = pypdfium2.PdfDocument(base64.b64decode(pdf))
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in sheets)
    assert "Whose Streets?" in printed
    assert "An independent cannot" in printed
    assert "Sources to count" not in printed
