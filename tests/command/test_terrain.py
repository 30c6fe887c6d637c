"""Costs, diagonal moves, start times and routes through the command, and the files that hold costs."""
import io
import json
import resource
from pathlib import Path

import numpy
from harness import EXAMPLES, SANITIZED, CommandTest, limited

COSTS = numpy.array([[1, 1, 2.5, 1], [1, 0, 4, 1], [1, 1, 1, 0.5]])
CSV = '1,1,2.5,1\n1,0,4,1\n1,1,1,0.5\n'
ACROSS = ['--start', '0,0', '--goal', '2,3']


class Routes(CommandTest):
    def setUp(self):
        super().setUp()
        Path('costs.csv').write_text(CSV)

    def test_a_step_costs_the_mean_of_its_cells(self):
        self.assertEqual(self.wayout('route', 'costs.csv', *ACROSS), '4.75\n')
        self.assertEqual(self.wayout('route', 'costs.csv', *ACROSS, '--cut-corners'), '4.164214\n')
        self.assertEqual(self.wayout('route', 'costs.csv', *ACROSS, '--cell-size', 4, '--start', '2,2@0.5'), '3.5\n')
        self.assertEqual(self.wayout('route', 'costs.csv', '--start', '0,0@-3', '--goal', '1,1:2,3', '--moves', 4), '0\n')
        self.assertEqual(self.wayout('route', *ACROSS[:3], '0,2', stdin='.#.'), 'IMPOSSIBLE\n')
        self.assertEqual(json.loads(self.wayout('route', 'costs.csv', *ACROSS, '--json')),
                         {'answer': 4.75, 'length': 5, 'route': [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 3]],
                          'waypoints': [[0, 0], [2, 0], [2, 3]]})

    def test_a_ros_map_is_measured_in_metres(self):
        words = ['route', EXAMPLES / 'office.yaml', '--start', '2,2', '--goal', '2,6']
        self.assertEqual((self.wayout(*words), self.wayout(*words, '--cell-size', 1)), ('2\n', '4\n'))

    def test_a_scenario_gets_a_line_a_query(self):
        Path('a.map').write_text('type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n')
        Path('a.scen').write_text('version 1\r\n0\tmy a.map\t3\t2\t0\t1\t2\t1\t4\r\n\r\n0 a.map 3 2 0 0 1 0 1\r\n')
        self.assertEqual(self.wayout('route', 'a.map', '--scen', 'a.scen'), '4\n1\n')
        self.assertIn('a.scen:2:1: this query is for a map 3 wide', self.refusal('route', 'costs.csv', '--scen', 'a.scen'))

    def test_fields_have_distances_and_their_starts(self):
        starts = ['costs.csv', '--start', '0,0:1,0', '--start', '2,3@1', '--moves', 4]
        self.assertEqual(self.wayout('field', 'nearest', *starts, '-o', '-'), '0,0,0,1\n0,-1,1,1\n0,0,1,1\n')
        self.assertEqual(self.wayout('field', 'distance', *starts, '--limit', 2, '-o', '-'),
                         '0,1,inf,inf\n0,inf,inf,1.75\n1,2,1.75,1\n')
        self.wayout('field', 'distance', *starts, '-o', 'out.npy')
        self.assertEqual(numpy.load('out.npy')[1].tolist(), [0, numpy.inf, 4.25, 1.75])

    def test_fire_takes_costs_and_start_times(self):
        race = ['fire', 'costs.csv', '--start', '0,0', '--exit', '2,3']
        self.assertEqual(self.wayout(*race, '--fire', '0,3@9'), '4.75\n')
        self.assertEqual(self.wayout(*race, '--fire', '0,3@9', '--latest-start'), '7\n')
        self.assertEqual(self.wayout(*race, '--fire', '0,3@1'), 'IMPOSSIBLE\n')
        Path('brush.csv').write_text('0,0,0,0\n0,1,0,0\n0,1,0,0\n')
        self.assertEqual(self.wayout(*race, '--fire', '1,1', '--fire-costs', 'brush.csv'), '6.25\n')
        self.assertIn('in brush.csv, the fire at 0,0', self.refusal(*race, '--fire', '0,0', '--fire-costs', 'brush.csv'))
        self.assertIn('brush.csv is 3x4', self.refusal('fire', '--fire-costs', 'brush.csv', stdin='J.'))
        burns = self.wayout('field', 'fire', '--moves', 8, '--fire', '0,0@1', '-o', '-', stdin='...\n...')
        self.assertEqual(burns, '1,2,3\n2,3,4\n')

    def test_every_view_draws_them(self):
        for words, shown in ((['route', 'costs.csv', *ACROSS, '--cut-corners'], 'A route of cost 4.164214'),
                             (['field', 'distance', 'costs.csv', '--start', '0,0@-1.5'], '-1.5'),
                             (['fire', 'costs.csv', '--start', '0,0', '--exit', '2,3', '--fire', '0,3@1'], 'wins a tie')):
            self.assertIn(shown, self.wayout(*words, '--explain', '--picture', 'out.png'))
            self.wayout(*words, '--picture', 'out.html')

    def test_bad_options_are_refused(self):
        for words, cause in ((['--start', '0,0'], '--goal'), ([*ACROSS, '--moves', 6], '4 or 8'),
                             ([*ACROSS, '--moves', 4, '--cut-corners'], 'no effect'), ([*ACROSS, '--goal', '1,1'], 'in a wall'),
                             ([*ACROSS, '--goal', '0,0@1'], 'no start time'), ([*ACROSS, '--goal', '1,1:1,1'], 'no floor'),
                             ([*ACROSS, '--goal', '0,0:9,9'], 'off the map'), ([*ACROSS, '--cell-size', 0], 'above 0')):
            self.assertIn(cause, self.refusal('route', 'costs.csv', *words))


class Arrays(CommandTest):
    def field(self, name, content, run=None):
        Path(name).write_bytes(content)
        return (run or self.wayout)('field', 'distance', name, '--start', '0,0', '-o', '-')

    def npy(self, array):
        saved = io.BytesIO()
        numpy.save(saved, array)
        return saved.getvalue()

    def test_any_way_of_saving_gives_the_same_field(self):
        clean = self.field('a.csv', CSV.encode())
        german = CSV.replace(',', ';').replace('.', ',')
        for text in (german, 'sep=;\n' + german, '\ufeff' + CSV.replace('\n', '\r\n\r\n') + ',,,\r\n', CSV.replace(',', '\t'),
                     CSV.replace(',', '  '), CSV.replace(',', ', ').replace(' 0,', 'NaN,'), CSV.strip().replace('\n', '\r'),
                     '"1",TRUE,"2,5",1\n1,FALSE,4e0,+1\n1,1,1,"0,5"', CSV.replace('\n', ',\n')):
            self.assertEqual(self.field('a.csv', text.encode()), clean, text)
        self.assertEqual(self.field('a.csv', CSV.encode('utf-16')), clean)
        for array in (COSTS, COSTS.astype('>f4'), COSTS.astype('f2'), numpy.asfortranarray(COSTS), numpy.where(COSTS, COSTS, -1)):
            self.assertEqual(self.field('a.npy', self.npy(array)), clean)
        for kind in ('?', 'i1', 'u1', '>i2', 'u2', 'i4', 'u4', 'i8', '>u8'):
            whole = (2 * COSTS).astype(kind)
            self.assertEqual(self.field('a.npy', self.npy(whole)), self.field('a.npy', self.npy(whole.astype(float))))

    def test_a_bad_file_is_refused_with_its_place(self):
        for text, cause in (('1,2\n1\n', 'a.csv:2:2: this row is too short'), ('1,2\n\n1,2,3', 'a.csv:3:5: this row is too long'),
                            ('x,y\n1,2', "1:1: 'x' is not a number; if this row is a heading"),
                            ('1,,2', '1:3: this cell is empty'), ('1,1\n,\n1,1', "2:1: this row's cells are empty"),
                            ('1,"1,000"', 'thousands'), ('1,5;1.000', 'thousands'), ('\n', 'no costs'),
                            ('0,1,2,3,4,5\n', 'heading'), ('1,1e200', 'at 0,1')):
            self.assertIn(cause, self.field('a.csv', text.encode(), self.refusal))
        for content, cause in ((self.npy(COSTS)[:-20], 'ends at row 2, column 1'), (self.npy(COSTS)[:40], 'in its header'),
                               (self.npy(COSTS[0]), '1-dimensional'), (self.npy(COSTS[None]), '3-dimensional'),
                               (self.npy(COSTS.astype(object)), 'objects'), (self.npy(COSTS[:0]), 'at least one row'),
                               (CSV.encode(), 'no .npy file')):
            self.assertIn(cause, self.field('a.npy', content, self.refusal))

    def test_a_format_whose_answer_is_a_path_takes_no_diagonals(self):
        words = ('fire', '--format', 'monsters', '--moves', 8)
        self.assertIn('add --json', self.refusal(*words, stdin='3 3\n...\n.A.\n..M\n'))
        self.assertEqual(json.loads(self.wayout(*words, '--json', stdin='3 3\n...\n.A.\n..M\n'))['answer'], 2)

    def test_a_claimed_size_allocates_nothing(self):
        Path('a.npy').write_bytes(self.npy(COSTS).replace(b'(3, 4), }        ', b'(40000, 40000), }'))
        limit = None if SANITIZED else limited(resource.RLIMIT_AS, 80 << 20)
        self.assertIn('cut short', self.refusal('route', 'a.npy', *ACROSS, preexec_fn=limit))
