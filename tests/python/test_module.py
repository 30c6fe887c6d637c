"""The binding: what it takes and gives. The searches themselves are tested in C++."""
import copy
import doctest
import fractions
import heapq
import itertools
import math
import os
import signal
import threading
import unittest
from pathlib import Path

import numpy as np
import wayout

COSTS = np.array([[1, 2, 0, 1], [3, 1, 0, 1], [1, 1, 4, 1]])


def plain_distances(costs, source):
    found, queue = np.full(costs.shape, np.inf), [(0, source)]
    while queue:
        distance, (row, column) = heapq.heappop(queue)
        if distance >= found[row, column]:
            continue
        found[row, column] = distance
        for r, c in itertools.product(range(row - 1, row + 2), range(column - 1, column + 2)):
            if 0 <= r < len(costs) and 0 <= c < costs.shape[1] and min(costs[r, c], costs[row, c], costs[r, column]) > 0:
                step = math.hypot(r - row, c - column) * (costs[r, c] + costs[row, column]) / 2
                heapq.heappush(queue, (distance + step, (r, c)))
    return found


class Arrays(unittest.TestCase):
    def agrees(self, given, costs=COSTS):
        for ground in (given, wayout.Terrain(given)):
            np.testing.assert_allclose(wayout.distances(ground, (0, 0)), plain_distances(costs, (0, 0)), rtol=1e-7)

    def test_every_type_order_and_byte_order(self):
        for code, ends, order in itertools.product('bBhHiIqQefd', '<>', 'CF'):
            with self.subTest(ends + code + order):
                self.agrees(COSTS.astype(ends + code, order=order))
        self.agrees(COSTS.astype(np.longdouble))
        self.agrees(COSTS > 0, (COSTS > 0) * 1)

    def test_views_lists_and_masks(self):
        real = COSTS * 1.0
        self.agrees(COSTS.tolist())
        self.agrees(np.repeat(real, 2, axis=1)[:, ::2])
        self.agrees(real[::-1, ::-1].copy()[::-1, ::-1])
        self.agrees(np.broadcast_to(1.0, (3, 4)), np.ones((3, 4)))
        self.agrees(np.frombuffer(b'?' + real.tobytes(), offset=1).reshape(3, 4))
        self.agrees(np.ma.array(real + (real == 0), mask=real == 0))
        self.agrees(list(np.ma.array(real + (real == 0), mask=real == 0)))
        for wall in (-1, np.nan, np.inf):
            self.agrees(np.where(real == 0, wall, real))

    def test_positions_come_in_any_form(self):
        right = np.minimum(plain_distances(COSTS, (0, 0)), plain_distances(COSTS, (0, 3)))
        mask = np.zeros(COSTS.shape, bool)
        mask[0, [0, 3]] = True
        for sources in ([(0, 0), (0, 3)], {(0, 0), (0, 3)}, np.argwhere(mask).astype('u1'), mask):
            np.testing.assert_allclose(wayout.distances(COSTS, sources), right, rtol=1e-7)

    def test_bad_input_is_a_value_error(self):
        for costs in ([], [[]], [1, 1], np.ones((2, 2, 2)), [[1], [1, 1]], [['a']], [[1j]], [[None]], None, [[1e200]],
                      np.broadcast_to(1, (10**6, 10**6))):
            with self.subTest(type(costs)), self.assertRaises(ValueError):
                wayout.distances(costs, (0, 0))
        for cell in ((3, 0), (-1, 0), (0.5, 0), (2**40, 0), (2**70, 0), (0, 0, 0), 'ab', None, np.ones((5, 5), bool)):
            with self.subTest(cell), self.assertRaises(ValueError):
                wayout.distances(COSTS, cell)
        for options in ({'moves': 6}, {'radius': -1}, {'limit': math.nan}, {'times': [1, 2]}, {'out': np.empty((2, 2))},
                        {'out': np.empty((3, 4), 'f4')}):
            with self.subTest(options), self.assertRaises(ValueError):
                wayout.distances(COSTS, (0, 0), **options)

    def test_slips_are_refused_and_not_misread(self):
        ground, mask = wayout.Terrain(COSTS), COSTS > 2
        with self.assertRaisesRegex(ValueError, '.costs'):
            ground[ground != 0] = 5
        with self.assertRaisesRegex(ValueError, 'read-only'):
            ground[0][1] = 5
        with self.assertRaisesRegex(ValueError, 'numpy.where'):
            wayout.distances(ground, np.where(mask))
        with self.assertRaisesRegex(ValueError, 'no cell'):
            wayout.escape(ground, (0, 0), exits=COSTS > 9)
        route = wayout.route(ground, (0, 0), (0, 3))
        ground[[(0, 1), (2, 2)]] = 7
        ground[:, 3] *= 2
        self.assertEqual(np.asarray(ground).tolist(), [[1, 7, np.inf, 2], [3, 1, np.inf, 2], [1, 1, 7, 2]])
        with self.assertRaisesRegex(ValueError, 'edited'):
            wayout.picture(route)

    def test_a_start_in_a_wall_is_explained(self):
        with self.assertRaisesRegex(ValueError, 'nearest floor cell is .*[Zz]ero'):
            wayout.route(COSTS, (0, 2), (0, 0))

    def test_a_terrain_keeps_its_own_costs(self):
        costs = np.ones((1, 3))
        ground = wayout.Terrain(costs, cell_size=0.5)
        costs[0, 1] = 0
        route = wayout.route(ground, (0, 0), (0, 2))
        ground[0, 1] = 0
        self.assertEqual((route.cost, route.length, route.waypoints.tolist()), (1, 1, [[0, 0], [0, 2]]))
        self.assertIsNone(wayout.route(ground, (0, 0), (0, 2)))


class Questions(unittest.TestCase):
    def test_a_copy_is_rescaled_like_its_original(self):
        ground = wayout.Terrain(np.ones((4, 4)))
        for each in ground, copy.deepcopy(ground):
            self.assertEqual(tuple(wayout.Terrain(each, cell_size=2).to_world(0, 0)), (1, 7))

    def test_a_tuple_of_positions_edits_those_cells_or_none(self):
        ground = wayout.Terrain(np.ones((9, 9)))
        with self.assertRaisesRegex(ValueError, 'give a list'):
            ground[(1, 2), (6, 7)] = 0
        ground[(1, 2), (6, 7), (8, 0)] = 0
        self.assertEqual(np.argwhere(np.isinf(ground.costs)).tolist(), [[1, 2], [6, 7], [8, 0]])

    def test_exits_that_numpy_did_not_find_are_refused(self):
        with self.assertRaisesRegex(ValueError, 'numpy.where'):
            wayout.burn_times(np.ones((3, 3)), (0, 0), np.where(np.zeros((3, 3))))

    def test_the_docstrings_are_true(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(Path(__file__).parents[2])
        for module in (wayout, wayout._wayout):
            failed, tried = doctest.testmod(module, extraglobs={**vars(wayout), 'np': np, 'wayout': wayout})
            self.assertEqual((failed, tried > 0), (0, True))

    def test_fire(self):
        hall = [[1] * 5]
        self.assertEqual(wayout.escape(hall, (0, 2), exits=(0, 4)).minutes, 2)
        for speed in (0.5, '1/2', fractions.Fraction(1, 2)):
            self.assertEqual(wayout.burn_times(hall, (0, 0), (0, 4), fire_speed=speed).tolist(), [[0, 2, 4, 6, np.inf]])
        self.assertIsNone(wayout.escape(hall, (0, 1), (0, 3), (0, 4), fire_times=2))
        self.assertEqual(wayout.escape(hall, (0, 1), (0, 3), (0, 4), fire_times=2.5).minutes, 3)
        self.assertEqual(wayout.latest_start(hall, (0, 0), (0, 4)).tolist(), [[-1, 0, 1, 2, wayout.FOREVER]])

    def test_jailbreak_and_contests(self):
        cells = [[-1, 3, -1], [-1, 0, -1], [-1, -1, -1]]
        plan = wayout.jailbreak(cells, (1, 1))
        self.assertEqual((plan.cost, plan.doors.tolist(), plan.routes[0].tolist()), (3, [[0, 1]], [[1, 1], [0, 1]]))
        self.assertEqual(wayout.jailbreak(cells, (1, 1), wall_cost=2).cost, 2)
        self.assertEqual(wayout.solve('2\n1 1\n@\n3 3\n###\n#@#\n###\n', 'fire2'), [1, None])

    def test_what_could_mean_two_things_is_refused(self):
        for call in wayout.burn_times, wayout.latest_start, lambda hall, *marks: wayout.escape(hall, (0, 0), *marks):
            with self.assertRaisesRegex(ValueError, '0,4 is both a fire and an exit'):
                call([[1] * 5], [(0, 2), (0, 4)], (0, 4))
        with self.assertRaisesRegex(ValueError, 'True could be floor or a door'):
            wayout.jailbreak([[True, False], [True, True]], (0, 1))

    def test_results_show_themselves(self):
        for result in (wayout.Terrain(COSTS), wayout.route(COSTS, (0, 0), (0, 3)), wayout.escape(COSTS, (1, 1)),
                       wayout.jailbreak(COSTS - 1, (1, 1))):
            self.assertEqual(result._repr_png_()[1:4], b'PNG')
            self.assertRegex(repr(result), type(result).__name__ + r'\D*\d')
            self.assertNotIn('0x', repr(result))


class LongCalls(unittest.TestCase):
    def test_another_thread_runs_and_ctrl_c_stops_the_call(self):
        """The timer's thread needs the GIL to send the signal, and an uninterrupted call ends in GaveUp."""
        prisoners = np.random.default_rng(1).integers(0, 300, (60, 2))
        doors = np.ones((300, 300), int)
        doors[tuple(prisoners.T)] = 0
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        with self.assertRaises(KeyboardInterrupt) as caught:
            wayout.jailbreak(doors, doors == 0, max_seconds=20)
        self.assertIsNone(caught.exception.__context__)

    def test_threads_search_a_terrain_while_it_is_edited(self):
        ground, costs = wayout.Terrain(np.ones((200, 200))), set()

        def search():
            for _ in range(200):
                costs.add(wayout.distances(ground, (0, 0), moves=4)[199, 199])
        threads = [threading.Thread(target=search) for _ in range(2)]
        for thread in threads:
            thread.start()
        for turn in range(400):
            ground[199, 199] = 1 + turn % 2 * 2
        for thread in threads:
            thread.join()
        self.assertTrue({398, 399} >= costs > set(), costs)
