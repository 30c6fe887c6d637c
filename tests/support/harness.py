"""What the tests of the command share. Each test runs in an empty folder of its own."""
import os
import resource
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

WAYOUT = os.environ['WAYOUT']
ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / 'examples'
SANITIZED = bool(os.environ.get('WAYOUT_SANITIZED'))


def limited(kind, amount):
    return lambda: resource.setrlimit(kind, (amount, amount))


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def run_wayout(self, *words, stdin='', code=0, **options):
        options = {'stdout': subprocess.PIPE, 'stderr': subprocess.PIPE, **options}
        run = subprocess.run([WAYOUT, *map(str, words)], input=stdin.encode(), timeout=600, **options)
        self.assertEqual(run.returncode, code, run.stderr)
        return run

    def wayout(self, *words, **options):
        """Its standard output. It must say nothing on standard error."""
        run = self.run_wayout(*words, **options)
        self.assertEqual(run.stderr, b'')
        return run.stdout.decode()

    def refusal(self, *words, code=2, **options):
        """Its standard error."""
        return self.run_wayout(*words, code=code, **options).stderr.decode()

    def start(self, *words):
        pipe = subprocess.PIPE
        # A background job ignores Ctrl-C, and wayout would inherit that.
        return subprocess.Popen([WAYOUT, *map(str, words)], stdin=pipe, stdout=pipe, stderr=pipe,
                                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
