"""Time saving, opening and clicking the report of a class of 200, and of `scale`.

Usage: python benchmarks/report.py DATA_FOLDER. Needs Playwright, and chromium on the PATH.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import ownwords

REPEATS = 5

# Each resolves, in milliseconds by the page's own clock, once its result has been painted.
PAINTED = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
OPEN = f"""async () => {{
    while (!document.querySelector(".row")) await new Promise(done => setTimeout(done));
    {PAINTED};
    return performance.now();
}}"""
CLICK = f"""async selector => {{
    const start = performance.now();
    const shown = new Promise(done => addEventListener("hashchange", done));
    document.querySelector(selector).click();
    await shown;
    {PAINTED};
    return performance.now() - start;
}}"""
CLICKS = {"lead": ".row", "class": "[href='#class']", "students": "[href='#students']", "student": "tbody a"}


def milliseconds(job):
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def browse(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address, wait_until="commit")
        return {"open": page.evaluate(OPEN)} | {name: page.evaluate(CLICK, link) for name, link in CLICKS.items()}


def measure(browser, essays, folder):
    report = ownwords.check([essays], exact=True)
    saving = median(milliseconds(lambda: report.save(folder)) for _ in range(REPEATS))
    content = b"".join(path.read_bytes() for path in folder.iterdir())
    floor = median(milliseconds(lambda: folder.with_suffix(".floor").write_bytes(content)) for _ in range(REPEATS))
    page = folder / "report.html"
    print(
        f"{len(report.documents):,} essays, {len(report.leads):,} leads: page of {page.stat().st_size / 1e6:.2f} MB, "
        f"all four files saved in {saving:.0f} ms (writing their bytes alone: {floor:.0f} ms)"
    )
    runs = [browse(browser, page.as_uri()) for _ in range(REPEATS)]
    return {name: median(run[name] for run in runs) for name in runs[0]}


def main(data):
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        small = measure(browser, data / "classroom" / "cell-phones" / "essays", Path(scratch, "class"))
        large = measure(browser, data / "scale", Path(scratch, "scale"))
    print(f"{'':10}{'class, ms':>10}{'scale, ms':>11}{'ratio':>7}")
    for name in small:
        print(f"{name:10}{small[name]:10.0f}{large[name]:11.0f}{large[name] / small[name]:7.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
