"""The real Orca on the private desktop, heard through its own log. Nothing is said aloud."""

import re
import subprocess
import time
import unittest

from desktop import wait_for

# Orca runs this at its start. Left alone it writes its log in large blocks.
CUSTOMISATION = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{")


class Orca:
    def __init__(self, desktop, language="en"):
        if subprocess.run(["pgrep", "-u", desktop.user, "-x", "orca"], capture_output=True).stdout:
            raise unittest.SkipTest("Orca runs only once for each user, and is running already")
        settings = desktop.folder / "orca"
        settings.mkdir(exist_ok=True)
        (settings / "orca-customizations.py").write_text(CUSTOMISATION)
        path = desktop.folder / "orca.log"
        path.write_text("")
        self.log = path.open(errors="replace")
        self.text = ""
        self.process = desktop.start(
            "env", "SPEECHD_CMD=/bin/false", f"LANGUAGE={language}",
            "orca", "--disable", "braille", "--user-prefs", settings, "--debug-file", path,
        )
        wait_for(lambda: "ORCA: Starting registry" in self.read(), "Orca starting")
        self.take()

    def close(self):
        self.process.kill()  # Asked nicely, it takes seconds to say goodbye.
        self.process.wait()
        self.log.close()

    def read(self):
        self.text += self.log.read()
        return self.text

    def take(self):
        """What has been said since the last call."""
        whole, _, self.text = self.read().rpartition("\n")
        return [line.strip() for line in SPEECH.findall(whole)]

    def says(self, words):
        """Waits for `words`, and returns all that has been said since the last call."""
        wait_for(lambda: any(words in line for line in SPEECH.findall(self.read())),
                 lambda: f"Orca saying {words!r}; it said {self.take()}")
        return self.take()

    def falls_silent(self, seconds):
        """The same, once the log has stood still for that long."""
        length = -1
        while length < (length := len(self.read())):
            time.sleep(seconds)
        return self.take()
