"""Make docs/app.png from the example class.

Usage: python docs/app_screenshot.py. Needs Playwright and Pillow, and chromium on the PATH.
"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from running_app import App  # noqa: E402


def main():
    with tempfile.TemporaryDirectory() as folder, App(folder) as app, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1200, "height": 780})
        page.set_default_timeout(300_000)
        page.goto(app.address)
        for button in ("Try the example class", "Check now"):
            page.get_by_role("button", name=button).click()
        page.get_by_role("link", name="Read the leads").wait_for()
        page.mouse.move(0, 0)
        picture = Image.open(io.BytesIO(page.screenshot()))
        app.wait(page.url.partition("#/")[2])
    picture.convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2).save(DOCS / "app.png", optimize=True)


if __name__ == "__main__":
    main()
