import hashlib
import os
from pathlib import Path

from harness import CommandTest


class Gen(CommandTest):
    def test_a_seed_gives_the_same_bytes_everywhere(self):
        maps = [self.wayout('gen', problem, '--family', family, '--size', '23x31', '--seed', 5)
                for problem, family in (('fire', 'maze'), ('fire', 'tie'), ('jailbreak', 'rooms'), ('jailbreak', 'fork'))]
        self.assertEqual(hashlib.sha256(''.join(maps).encode()).hexdigest()[:16], '9de92e21e6a0374c')
        self.assertNotEqual(self.wayout('gen', 'fire', '--family', 'maze', '--size', '23x31', '--seed', 6), maps[0])

    def test_the_judges_limits_bind(self):
        self.assertIn('2 to 100', self.refusal('gen', 'jailbreak', '--size', '101x5'))
        self.assertIn('there are random, open', self.refusal('gen', 'fire', '--family', 'fork'))

    def test_a_suite_has_right_answers_and_overwrites_nothing(self):
        words = ['gen', 'fire', '--format', 'slikar', '--suite', 'problem']
        self.assertIn('F04: ', self.wayout(*words))
        tests = sorted(Path('problem/data').glob('s*/*.in'))
        self.assertEqual({test.parent.name for test in tests}, {'sample', 'secret'})
        for test in tests:
            self.wayout('validate', 'fire', '--format', 'slikar', '--kattis', test, code=42)
            self.assertEqual(self.wayout('fire', '--format', 'slikar', test), test.with_suffix('.ans').read_text())
        tests[0].unlink()
        tests[-1].write_text('mine')
        self.assertIn('overwrites nothing', self.refusal(*words))
        self.assertEqual((os.path.exists(tests[0]), tests[-1].read_text()), (False, 'mine'))


class Validate(CommandTest):
    def test_it_forgives_nothing(self):
        self.wayout('validate', 'jailbreak', stdin='1\n2 2\n$$\n#*\n')
        for text, cause in (('1\r\n2 2\r\n$$\r\n#*\r\n', ':1:2: expected a line end'), ('1\n2 2\n$$\n#*', ':4:3:'),
                            ('1\n2 2\n$$\n#*\n\n', 'the end of the file'), ('1\n2  2\n$$\n#*\n', ':2:3:'),
                            ('1\n02 2\n$$\n#*\n', 'leading zero'), ('1\n1 2\n$$\n', '2 to 100'), ('101\n', '1 to 100'),
                            ('1\n2 2\n$$\n2*\n', "found '2'"), ('1\n2 2\n$$\n$*\n', 'exactly 2'),
                            ('1\n3 3\n$**\n*$*\n***\n', 'cannot be reached'), ('2 2\n$$\n#*\n', ':1:2:')):
            self.assertIn(cause, self.refusal('validate', 'jailbreak', stdin=text, code=1))
        self.refusal('validate', 'fire', '--kattis', stdin='1 1\nj\n', code=43)
        self.refusal('validate', 'fire', '--kattis', 'absent', code=2)
