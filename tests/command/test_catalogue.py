"""The catalogue has every sentence that the sources say, and no other."""
import re

from harness import ROOT, CommandTest

LITERAL = r'"(?:[^"\\\n]|\\.)*"'


def sources(*patterns):
    """With neighbouring literals joined, and no comments."""
    return [re.sub(r'"\s*\n\s*"|///.*', '', path.read_text()) for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def said_in(text):
    for call in re.finditer(r'\b(say|begin_stage|views::counted|(?<![:\w])counted(?=\(.*"\{\}))\(', text):
        depth, found = 0, []
        for token in re.finditer(LITERAL + r'|[(),]', text[call.end():]):
            depth += {'(': 1, ')': -1}.get(token[0], 0)
            if depth < 0 or (depth == 0 and token[0] == ',' and 'counted' not in call[1]):
                break
            found += [token[0][1:-1]] if token[0][0] == '"' else []
        yield from found[-1:] if 'counted' in call[1] else found


def entries(text):
    lines = [line for line in text.splitlines() if line and not line.startswith('## ')]
    return dict(zip(lines[::2], lines[1::2], strict=True))


NATIVE = sources('src/**/*.?pp', 'cli/*.?pp', 'python/*.?pp', 'web/engine/*.?pp')
BROWSER = sources('web/viewer/*.js', 'web/page/*.js', 'web/site/**/*.js')
CATALOGUE = (ROOT / 'src/views/catalogue.txt').read_text()


class Catalogue(CommandTest):
    def test_nothing_is_missing(self):
        for texts, known in ((NATIVE, entries(CATALOGUE)), (BROWSER, entries(CATALOGUE[CATALOGUE.index('## In the browser'):]))):
            said = {sentence for text in texts for sentence in said_in(text)}
            self.assertGreater(len(said), 50)
            self.assertEqual(said - set(known), set())

    def test_nothing_is_stale(self):
        everything = '\n'.join(NATIVE + BROWSER)
        faults = entries(CATALOGUE[CATALOGUE.index('## Faults in input'):CATALOGUE.index('## In the browser')])
        self.assertEqual([english for english in entries(CATALOGUE).keys() - faults if f'"{english}"' not in everything], [])
        # These are built from pieces.
        starts = [' '.join(max(english.split('{}'), key=len).split()[:2]) for english in faults]
        self.assertEqual([start for start in starts if start not in everything], [])

    def test_each_translation_has_the_same_values(self):
        for english, korean in entries(CATALOGUE).items():
            numbers = [int(digit) if digit else place for place, digit in enumerate(re.findall(r'\{(\d?)\}', korean))]
            self.assertEqual(sorted(numbers), list(range(english.count('{}'))), english)
