"""Images and robots' maps as people save them, and the options for a round walker."""
import json
import shutil
import subprocess
from pathlib import Path

from harness import EXAMPLES, CommandTest
from PIL import Image

PICTURE = ['..#..', '.....', '#..##']


def image_of(rows, floor, wall, mode='RGB', scale=1):
    image = Image.new(mode, (len(rows[0]), len(rows)))
    image.putdata([wall if cell == '#' else floor for row in rows for cell in row])
    return image.resize((image.width * scale, image.height * scale), Image.NEAREST)


def ros(image, **settings):
    settings = {'image': image, 'resolution': 0.1, 'origin': '[0, 0, 0]', 'negate': 0, 'occupied_thresh': 0.65,
                'free_thresh': 0.25, **settings}
    Path('map.yaml').write_text(''.join(f'{key}: {value}\n' for key, value in settings.items()))
    return 'map.yaml'


class MapFiles(CommandTest):
    def read(self, name, *options, scale=1):
        values = json.loads(self.wayout('field', 'clearance', name, '--json', *options))['values']
        return [''.join('#' if value == 0 else '.' for value in row[scale // 2::scale]) for row in values[scale // 2::scale]]

    def test_content_comes_before_the_name(self):
        for name in ('a.map', 'a.csv', 'a.npy'):
            image_of(PICTURE, 255, 0, 'L').save(name, 'PPM')
            self.assertEqual(self.read(name), PICTURE)

    def test_the_fires_own_map_is_read_and_kept_like_the_walkers(self):
        image_of(['...'], 150, 0, 'L').save('grey.png')
        self.assertEqual(self.wayout('field', 'fire', 'grey.png', '--floor-above', 100, '--fire', '0,0',
                                     '--fire-costs', 'grey.png', '-o', '-'), '0,1,2\n')
        image_of(['...'], 255, 0, 'L').save('own.png')
        Path('a.csv').write_text('1,1,1')
        before = Path('own.png').read_bytes()
        self.refusal('fire', 'a.csv', '--start', '0,2', '--fire', '0,0', '--fire-costs', ros('own.png'), '--picture', 'own.png')
        self.assertEqual(Path('own.png').read_bytes(), before)

    def test_every_kind_of_image_under_any_name(self):
        white = image_of(PICTURE, (255, 255, 255), (0, 0, 0), scale=8)
        for kind, modes in {'PNG': '1 L LA P RGB RGBA', 'BMP': '1 L P RGB RGBA', 'JPEG': 'L RGB', 'PPM': '1 L RGB'}.items():
            for mode in modes.split():
                with self.subTest(kind=kind, mode=mode):
                    white.convert(mode).save('plan.pgm', kind)
                    shutil.copy('plan.pgm', 'plan')
                    for name in ('plan.pgm', 'plan', ros('plan.pgm')):
                        self.assertEqual(self.read(name, scale=8), PICTURE)
                    Path('plan.pgm').write_bytes(Path('plan').read_bytes()[:-20])
                    self.assertIn('plan.pgm', self.refusal('field', 'clearance', 'plan.pgm', '--json'))
        for text in ('P1 3 1 010', 'P3 3 1 9  9 9 9  0 0 0  9 9 9'):
            Path('text.pgm').write_text(text)
            self.assertEqual(self.read('text.pgm'), ['.#.'])

    def test_images_from_nav2s_own_library(self):
        image_of(PICTURE, (255, 255, 255), (0, 0, 0), scale=7).save('plan.png')
        greys = image_of(PICTURE, 254, 0, 'L', 7)
        for column in range(35):  # too many for a smaller depth, and no run
            greys.putpixel((column, 0), 5 * column)
        greys.save('greys.png')
        image_of(PICTURE, (0, 0, 0, 0), (0, 0, 0, 255), 'RGBA', 7).save('clear.png')
        # The last number is the compression in a BMP's header: 1 is run lengths, and 3 is bit masks.
        for source, options, kind, compression in (
                ('greys.png', '-type palette -compress RLE', 'BMP', 1), ('clear.png', '', 'BMP', 3),
                ('plan.png', '-type bilevel', 'BMP3', 0), ('plan.png', '-type truecolor', 'BMP2', None),
                ('plan.png', '-depth 16', 'PGM', None), ('plan.png', '-compress none', 'PPM', None),
                ('plan.png', '-compress none', 'PBM', None)):
            with self.subTest(kind=kind, options=options):
                subprocess.run(['gm', 'convert', source, *options.split(), f'{kind}:saved'], check=True)
                saved = Path('saved').read_bytes()
                self.assertIn(compression, (saved[30], None))
                self.assertEqual(self.read('saved', scale=7), PICTURE)
                Path('saved').write_bytes(saved[:-30])
                self.assertIn('cut off', self.refusal('field', 'clearance', 'saved', '--json'))

    def test_a_bare_image_is_read_as_on_white_paper(self):
        for floor, wall in (((150, 200, 250, 255), (0, 0, 160, 255)), ((0, 0, 0, 0), (0, 0, 0, 255)),
                            ((206, 206, 206, 255), (205, 205, 205, 255))):
            image_of(PICTURE, floor, wall, 'RGBA').save('plan.png')
            self.assertEqual(self.read('plan.png'), PICTURE)
        image_of(PICTURE, 101, 100, 'L').save('plan.png')
        self.assertEqual(self.read('plan.png', '--floor-above', 100), PICTURE)

    def test_a_photo_is_turned_as_a_viewer_turns_it(self):
        exif = Image.Exif()
        exif[0x0112] = 6
        image_of(PICTURE, 255, 0, 'L', 8).rotate(90, expand=True).save('photo.jpg', exif=exif)
        self.assertEqual(self.read('photo.jpg', scale=8), PICTURE)

    def test_unexplored_space_is_a_wall_whatever_the_threshold(self):
        image_of(PICTURE, 254, 205, 'L').save('saved.pgm')
        self.assertEqual(self.read(ros('saved.pgm')), PICTURE)
        self.assertEqual(self.read('map.yaml', '--unknown', 'floor'), ['.....'] * 3)
        self.assertEqual(self.read(ros('saved.pgm', negate='no', origin='[0, 0, -nan]')), PICTURE)
        self.assertIn('yaw', self.refusal('route', 'map.yaml', '--world', '--start', '0,0.2', '--goal', '0.1,0.2'))

    def test_other_files_are_refused_by_their_name(self):
        for name in ('TIFF', 'GIF'):
            image_of(PICTURE, 255, 0, 'L').save('plan', name)
            self.assertIn(name, self.refusal('fire', 'plan'))

    def test_robot_runners_floor_and_a_forgotten_exit(self):
        Path('a.map').write_text('type octile\nheight 3\nwidth 4\nmap\n@@@@\n@.E@\n@@@@\n')
        self.assertEqual(self.wayout('fire', 'a.map', '--start', '1,1', '--exit', '1,2'), '1\n')
        run = self.run_wayout('fire', 'a.map', '--start', '1,1')
        self.assertEqual((run.stdout, b'--exit' in run.stderr), (b'IMPOSSIBLE\n', True))

    def test_a_radius_shuts_a_narrow_gap(self):
        image_of(['.......', '.......', '###.###', '.......', '.......'], 254, 0, 'L').save('gap.pgm')
        ends = 'route', ros('gap.pgm'), '--start', '0,3', '--goal', '4,3', '--radius'
        self.assertEqual([self.wayout(*ends, radius) for radius in (0.09, 0.1)], ['0.4\n', 'IMPOSSIBLE\n'])

    def test_a_view_of_a_map_with_a_cell_size_speaks_in_metres(self):
        for words in (('route', '--goal'), ('fire', '--exit')):
            self.assertRegex(self.wayout(words[0], EXAMPLES / 'office.yaml', '--start', '14,3', words[1], '14,1', '--explain'),
                             r'^.*\b1 m\b')
