"""Runs the jobs of the manual, and checks that it shows the code that is run."""
import doctest
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANUAL = ''.join(page.read_text(encoding='utf-8') for page in sorted(ROOT.glob('docs/*.md')))


class Manual(unittest.TestCase):
    def test_the_first_lines_are_true(self):
        for page in 'README.md', 'docs/python.md':
            failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding='utf-8')
            self.assertEqual((failed, tried > 0), (0, True))

    def test_jobs_print_what_is_shown(self):
        jobs = re.findall(r'^```text\n\$ python (.*?)\n(.*?)^```', MANUAL, re.MULTILINE | re.DOTALL)
        self.assertEqual({ROOT / command.split()[0] for command, _ in jobs}, set(ROOT.glob('examples/*.py')))
        for command, shown in jobs:
            with self.subTest(command), tempfile.TemporaryDirectory() as folder:
                shutil.copytree(ROOT / 'examples', Path(folder, 'examples'))
                self.assertEqual(subprocess.check_output([sys.executable, *command.split()], cwd=folder, text=True), shown)
                self.assertIn((ROOT / command.split()[0]).read_text(), MANUAL)
