"""`wayout test FILE`: building it, finding its problem, and saying why it does not start."""
import json
import os
import sys
from pathlib import Path

import edits
from harness import SANITIZED, WAYOUT, CommandTest

WITH_THIS_PYTHON = f'{Path(sys.executable).parent}:{os.environ["PATH"]}'
# Each prints 77, which is no sample's answer, if it is built as on a judge.
PRINT_77 = {
    'my.c': '#include <stdio.h>\nint main(void) {\n#if defined ONLINE_JUDGE && defined __OPTIMIZE__\nputs("77");\n#endif\n}',
    'old.cpp': '#include <cstdio>\nint main() { char line[9999]; gets(line); puts("77"); }',
    'my $(touch x).cpp': '#include <span>\n#include <cstdio>\nint main() { puts(ONLINE_JUDGE ? std::span("77").data() : ""); }',
    'my.py': '\ufeffprint(77)\r\n',
    'with_a_package.py': 'import numpy\nprint(numpy.int32(77))\nexit()',
    'my.js': 'const depth = n => n && depth(n - 1) + 1; console.log(depth(300000) - 299923)',
    'my.rs': 'fn main() { println!("{}", 77); }',
    '풀이.java': 'package 숙제;\n// public class Not\n'
               'public class 불 { public static void main(String[] a) { System.out.println(77); } }',
}


class Files(CommandTest):
    def test_each_language_is_built_and_leaves_nothing_behind(self):
        os.mkdir('temporary')
        for name, source in PRINT_77.items():
            with self.subTest(name):
                Path(name).write_text(source)
                text = self.wayout('test', '4179', name, '--json', '--budget', 0.5, code=1,
                                   env={**os.environ, 'TMPDIR': os.path.abspath('temporary'), 'PATH': WITH_THIS_PYTHON})
                self.assertEqual(json.loads(text)['got'], '77\n')
                os.remove(name)
                self.assertEqual((os.listdir(), os.listdir('temporary')), (['temporary'], []))

    def test_right_programs_pass_under_their_judges_limits(self):
        for name, found in (('Main.java', ('fire2', 3, 528)), ('monsters.cpp', ('monsters', 1, 512))):
            report = json.loads(self.wayout('test', edits.PROGRAMS / name, '--json'))
            self.assertEqual((report['format'], report['time_limit'], report['memory_limit_mib']), found)
            self.assertEqual((report['verdict'], report['large_inputs_left']), ('passed', 0))

    def test_the_problem_of_a_wrong_program_is_found(self):
        for name in ('F07', 'J01'):
            report = json.loads(self.wayout('test', edits.write_program(name, '.'), '--json', '--budget', 30, code=1))
            self.assertEqual((report['format'], report['time_limit']), (edits.problem_of(name), 5))

    def test_what_cannot_be_built_has_its_own_message(self):
        Path('bad.cpp').write_text('int main() {\n  return missing;\n}\n')
        Path('bad.py').write_text('print(1\n')
        Path('my.go').write_text('')
        self.assertRegex(self.refusal('test', 'bad.cpp'), r'(?s)COMPILE ERROR in bad\.cpp.*bad\.cpp:2:')
        self.assertRegex(self.refusal('test', 'bad.py'), r'(?s)COMPILE ERROR in bad\.py.*SyntaxError')
        self.assertRegex(self.refusal('test', 'absent.py'), 'absent.py: .*No such file')
        self.assertIn('after --', self.refusal('test', 'my.go'))
        self.assertIn('needs g++', self.refusal('test', 'bad.cpp', env={**os.environ, 'PATH': os.getcwd()}))
        self.assertIn("cannot run './absent'", self.refusal('test', 'fire', '--', './absent'))


class Samples(CommandTest):
    def test_a_program_for_another_format_is_sent_there(self):
        for solved in ('fire2', 'slikar'):
            message = self.refusal('test', 'fire', '--', WAYOUT, 'solve', solved)
            self.assertRegex(message, f'it solves {solved} .*use --format {solved}\n')

    def test_an_unknown_problem_is_asked_for(self):
        self.assertIn('wayout test PROBLEM -- COMMAND', self.refusal('test', '--', 'echo', 'hello'))

    def test_failing_on_the_sample_comes_with_a_cause_and_no_route(self):
        Path('reads.py').write_text("print(open('input.txt').read())")
        Path('throws.js').write_text('\n' * 50 + 'const grid = null;' + ' ' * 3000 + 'grid[0];')
        programs = [(['reads.py'], 'seems to open a file'), (['throws.js'], 'TypeError'),
                    (['--', sys.executable, 'typo.py'], 'was not found'), (['--', 'java', 'Mian'], 'did not find that class'),
                    (['--', 'printf', r'\357\273\2771\n'], 'byte-order mark'), (['--', 'true'], 'prints nothing')]
        for words, cause in programs[:3 if SANITIZED else None]:
            with self.subTest(cause):
                text = self.wayout('test', 'fire', *words, code=1)
                self.assertIn('fails even on the sample', text)
                self.assertIn(cause, text)
                self.assertNotRegex(text, 'route|known mistakes')
