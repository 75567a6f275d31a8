"""Where the self-contained program starts. With no arguments, as on a double click, that is the app."""

import multiprocessing
import os
import runpy
import subprocess
import sys


def main() -> int:
    restore_library_path()
    multiprocessing.freeze_support()  # the app's jobs
    if sys.argv[1:3] == ["-P", "-m"]:  # the readers' processes are started as if this were Python
        runpy.run_module(sys.argv[3], run_name="__main__")
        return 0
    from ownwords import cli

    if sys.argv[1:]:
        return cli.main()
    if sys.platform == "darwin":  # macOS ignores a double click on a program that is still running
        subprocess.Popen([sys.executable, "app"], start_new_session=True)
        return 0
    status = cli.main(["app"])
    if status and sys.stdin.isatty():  # or the window would close on the message
        input("Press Enter to close this window.")
    return status


def restore_library_path() -> None:
    """The browser must not load our copies of system libraries. Our own processes then set the path afresh."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    sys.exit(main())
