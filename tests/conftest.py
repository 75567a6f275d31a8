import shutil

import pytest
from optional import missing, need


@pytest.fixture(scope="module")
def browser():
    playwright = need("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        missing("chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)
