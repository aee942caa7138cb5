"""Every catalogue translates every string, and keeps its blanks."""

import gettext
import io
import re
import subprocess
import unittest
from pathlib import Path

PO = Path(__file__).resolve().parents[3] / "po"


def blanks(text):
    return set(re.findall(r"\{\w+\}", text)) - {"{count}"}  # A singular may spell its number out.


class Catalogues(unittest.TestCase):
    def test_no_translation_is_missing_or_fuzzy(self):
        template = subprocess.run([PO / "update", "--template"], check=True, capture_output=True).stdout
        self.assertIn(b"Your turn", template)
        for catalogue in PO.glob("*.po"):
            result = subprocess.run(["msgcmp", catalogue, "-"], input=template, capture_output=True)
            self.assertEqual(result.returncode, 0, result.stderr.decode())

    def test_each_translation_has_the_blanks_of_its_original(self):
        for catalogue in PO.glob("*.po"):
            compiled = subprocess.run(["msgfmt", "-o", "-", catalogue], check=True, capture_output=True).stdout
            for key, text in gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items():
                self.assertEqual(blanks(text), blanks(key if isinstance(key, str) else key[0]), text)
