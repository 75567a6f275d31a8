"""Make docs/report.png from the example class.

Usage: python docs/screenshot.py. Needs Playwright and Pillow, and chromium on the PATH.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import ownwords

DOCS = Path(__file__).resolve().parent
EXAMPLES = DOCS.parent / "examples"


def main():
    report = ownwords.check(
        [EXAMPLES / "essays"], assignment=[EXAMPLES / "assignment.txt"], sources=[EXAMPLES / "sources"], exact=True
    )
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1280, "height": 760})
        page.goto(report.save(folder).as_uri())
        page.locator(".row", has_text="Lightly reworded").first.click()
        page.locator(".legend").wait_for()
        picture = Image.open(io.BytesIO(page.screenshot()))
    picture.convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2).save(DOCS / "report.png", optimize=True)


if __name__ == "__main__":
    main()
