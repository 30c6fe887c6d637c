from harness import CommandTest


class Threads(CommandTest):
    def setUp(self):
        super().setUp()
        self.cases = [self.wayout('gen', 'fire', '--family', family, '--size', size, '--seed', seed)
                      for seed in range(3) for family, size in (('snake', '300x200'), ('tie', '9x9'), ('rooms', '90x150'))]

    def test_replies_keep_the_input_order(self):
        alone = ''.join(self.wayout('fire', '--json', stdin=case) for case in self.cases)
        for threads in (1, 2, 7):
            self.assertEqual(self.wayout('fire', '--json', '--threads', threads, stdin=''.join(self.cases) * 8), alone * 8)

    def test_a_broken_case_ends_the_output_where_it_stands(self):
        before = ''.join(self.cases) * 8
        for broken, options in (('1 1\n?\n', []), ('3 3\n...\n.#.\n..J\n', ['--start', '1,1'])):
            text = before if not options else '3 3\n...\n.J.\n...\n' * 3000
            run = self.run_wayout('fire', '--threads', 4, *options, stdin=text + broken + text, code=2)
            self.assertEqual(run.stdout.decode(), self.wayout('fire', '--threads', 1, *options, stdin=text))

    def test_a_failed_write_stops_every_thread(self):
        with open('/dev/full', 'wb') as full:
            self.assertIn('No space', self.refusal('fire', '--json', '--threads', 4, stdin=''.join(self.cases) * 8, stdout=full))
