"""Python under a loop or a branch of the GPU does what it says, or is refused at the line that is marked `# here`."""

# ruff: noqa: B023, SIM113, SIM117

import inspect
from contextlib import ExitStack, contextmanager, nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from tracing import assert_same, filled, run
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

REFUSED, RIGHT = [], []
YES, NO, TOTAL = True, False, 0


def refused(says):
    return lambda body: REFUSED.append(pytest.param(body, says, id=body.__name__))


def right(*wanted):
    return lambda body: RIGHT.append(pytest.param(body, wanted, id=body.__name__))


def never():
    return t.thread_id() < 0


def always():
    return t.thread_id() >= 0


@contextmanager
def rarely():
    with t.when(never()):
        yield


def evens():
    for i in t.loop(0, 2):
        yield i * 2


SKIPS, LEFT, CARRIED, AFTER = "Put that code under otherwise", "cannot use break", "next iteration", "read after it"


@refused(SKIPS)
def return_under_when(y):
    with t.when(never()):
        return  # here
    y[0] = 1


@refused(SKIPS)
def return_under_otherwise(y):
    with t.when(always()):
        y[1] = 1
    with t.otherwise():
        if YES:
            return  # here
    y[0] = 1


@refused(SKIPS)
def continue_under_when(y):
    for i in t.loop(0, 4):
        with t.when(i == 1):
            continue  # here
        y[i] = 1


@refused(SKIPS)
def break_under_when(y):
    for i in t.loop(0, 4):
        y[i] = 1
        with t.when(i == 1):
            break  # here


@refused(SKIPS)
def break_of_a_python_loop(y):
    for i in range(4):
        y[i] = 1
        with t.when(never()):
            break  # here
    else:
        y[0] = 2


@refused(SKIPS)
def helper_returns_one_of_two(y):
    def choose():
        with t.when(never()):
            return 1  # here
        return 2

    y[0] = choose()


@refused(SKIPS)
def return_from_nested_branches(y):
    with t.when(always()):
        with t.when(never()):
            return  # here
    y[0] = 1


@refused(SKIPS)
def return_under_a_context_of_ones_own(y):
    with rarely():
        return  # here
    y[0] = 1


@refused(SKIPS)
def return_under_an_exit_stack(y):
    with ExitStack() as stack:
        stack.enter_context(t.when(never()))
        return  # here
    y[0] = 1


@refused(LEFT)
def break_of_a_loop(y):
    for i in t.loop(0, 4):
        y[i] = 1
        break  # here


@refused(LEFT)
def return_from_a_generator_of_ones_own(y):
    def first():
        for i in evens():
            return i  # here

    with t.when(always()):
        y[first()] = 1


@refused(LEFT)
def break_of_a_persistent_tiling(y):
    for row, _ in t.Tiling(4, 1, (1, 1), resident=1):
        y[row] = 1
        break  # here


@refused(LEFT)
def break_of_a_pipeline(y):
    for _ in t.pipeline(lambda at: [y.window(at, shape=(4,))], 0, 4, 4):
        break  # here


@refused(CARRIED)
def integer_advanced(y):
    row = 0
    for _ in t.loop(0, 4):
        y[row] = 1
        row += 1  # here


@refused(CARRIED)
def float_scaled(y):
    scale = 1.0
    for i in t.loop(0, 4):
        scale = scale * 2  # here
        y[i] = t.constant(scale).to("i32")


@refused(CARRIED)
def value_advanced(y):
    row = t.block_id()
    for _ in evens():
        y[row] = 1
        row = row + 1  # here


@refused(CARRIED)
def variable_rebound(y):
    row = t.variable(0)
    for _ in t.loop(0, 4):
        y[row] = 1
        row = row + 1  # here


@refused(CARRIED)
def pair_swapped(y):
    a, b = 0, 1
    for i in t.loop(0, 4):
        y[i] = a
        a, b = b, a  # here


@refused(CARRIED)
def flag_of_the_first_iteration(y):
    first = True
    for i in t.loop(0, 4):
        if first:
            y[i] = 1
        first = False  # here


@refused(CARRIED)
def carried_by_the_outer_loop(y):
    last = 0
    for i in t.loop(0, 2):
        for j in t.loop(0, 2):
            y[i * 2 + j] = last
        last = i  # here


@refused(CARRIED)
def advanced_in_a_generator(y):
    def rows():
        row = 0
        for _ in t.loop(0, 4):
            yield row
            row += 1  # here

    for row in rows():
        y[row] = 1


@refused(CARRIED)
def cell_advanced_by_a_helper(y):
    row = 0

    def put():
        nonlocal row
        y[row] = 1
        row += 1  # here

    for _ in t.loop(0, 4):
        put()


@refused(CARRIED)
def cell_advanced_by_a_callback(y):
    row = 0

    def put():
        nonlocal row
        y[row] = 1
        row += 1  # here

    def repeat(action):
        for _ in t.loop(0, 4):
            action()

    repeat(put)


@refused(CARRIED)
def cell_read_by_a_pipelines_sources(y):
    row = 0
    for at, _ in t.pipeline(lambda _: [y.window(row, shape=(4,))], 0, 8, 4):
        row = at  # here


@refused(CARRIED)
def global_advanced(y):
    global TOTAL
    for i in t.loop(0, 4):
        TOTAL += 1  # here
        y[i] = TOTAL


@refused(r"`state.row` is rebound")
def attribute_advanced(y):
    state = SimpleNamespace(row=0)
    for _ in t.loop(0, 4):
        y[state.row] = 1
        state.row += 1  # here


@refused(CARRIED)
def attribute_advanced_by_a_method(y):
    class Cursor:
        def __init__(self):
            self.row = 0

        def take(self):
            self.row += 1  # here
            return self.row - 1

    cursor = Cursor()
    for _ in t.loop(0, 4):
        y[cursor.take()] = 1


@refused(r"`sums\[0\]` is rebound")
def elements_accumulated(y):
    sums = [t.constant(0), t.constant(0)]
    for i in t.loop(0, 4):
        for j in range(2):
            sums[j] = sums[j] + i  # here
        y[i] = sums[0]


@refused(CARRIED)
def entry_advanced(y):
    state = {"row": 0, "other": 0}
    for _ in t.loop(0, 4):
        state["other"] = 0
        state["row"] += 1  # here
        y[0] = state["row"]


@refused("enumerate")
def loop_enumerated(y):
    for count, i in enumerate(evens()):  # here
        y[i] = count


@refused("zip")
def loop_zipped(y):
    for i, value in zip(t.loop(0, 2), [5, 6], strict=False):  # here
        y[i] = value


@refused(AFTER)
def constant_chosen_under_when(y):
    value = 1
    with t.when(never()):
        value = 2  # here
    y[0] = value


@refused(AFTER)
def constant_chosen_in_both_branches(y):
    with t.when(always()):
        value = 1
    with t.otherwise():
        value = 2  # here
    y[0] = value


@refused(AFTER)
def earlier_value_chosen_under_when(y):
    pair, other = (t.thread_id(), 0), t.block_id()
    with rarely():
        pair = (other, 0)  # here
    y[0] = pair[0]


@refused(AFTER)
def set_by_a_loop_that_may_not_run(y):
    found = None
    for _ in t.loop(0, t.block_id()):
        found = 1  # here
    y[0] = 0 if found is None else 1


@refused(AFTER)
def counted_under_when_in_a_python_loop(y):
    row = 0
    for _ in range(2):
        with t.when(never()):
            y[row] = 1
            row += 1  # here


@refused(AFTER)
def attribute_set_under_when_and_read_by_the_caller(y):
    def mark(state):
        with t.when(never()):
            state.value = 2

    state = SimpleNamespace(value=1)
    mark(state)  # here
    y[0] = state.value


@refused(AFTER)
def list_grown_under_when(y):
    rows = [0]
    with t.when(never()):  # here
        rows.append(1)
    for row in rows:
        y[row] = 1


@refused(AFTER)
def list_grown_in_a_loop(y):
    rows = []
    for _ in t.loop(0, 4):  # here
        rows.append(1)
    y[0] = sum(rows)


@right(1, 1, 1, 1)
def exits_under_python_conditions(y):
    for i in t.loop(0, 4):
        with t.when(always()):
            if NO:
                return
            y[i] = 1
        if YES:
            continue
        y[i] = 2
    if YES:
        return
    y[0] = 3


@right(1, 0, 1, 2)
def exits_that_skip_nothing(y):
    for i in t.loop(0, 4):
        with t.when(i % 2 == 0), t.when(always()):
            y[i] = 1
            continue
    count = 0
    while count < 2:
        count += 1
        with t.when(never()):
            continue
    with t.when(always()), nullcontext():
        y[3] = count
        return


@right(1, 1, 0, 7)
def exits_that_stay_inside(y):
    def seven():
        return 7

    with t.when(always()):
        for i in range(4):
            if i == 2:
                break
            y[i] = 1
        y[3] = seven()


@right(0, 1, 2, 9)
def else_of_a_loop(y):
    for i in t.loop(0, 4):
        y[i] = i
    else:
        y[3] = 9


@right(5, 2, 4, 6)
def names_used_again(y):
    row, i = 3, 3
    for i in t.loop(0, 4):
        row = i
        row += i
        y[i] = row
    with t.when(never()):
        row = 1
    row = 5
    y[0] = row


@right(0, 1, 2, 3)
def optional_value(y):
    bias = None
    for i in t.loop(0, 4):
        if YES:
            bias = i
        if bias is not None:
            y[i] = bias


@right(4, 4, 4, 4)
def rebound_to_the_same(y):
    size, pair = 4, (t.block_id(), 1000)
    for i in t.loop(0, 4):
        y[i] = size + pair[0]
        size, pair = 2 + 2, (t.block_id(), int("1000"))


@right(1, 3, 5, 7)
def scratch_elements_and_attributes(y):
    parts, state, other = [None, None], SimpleNamespace(sum=None), SimpleNamespace(sum=0)
    for i in t.loop(0, 4):
        for j in range(len(parts)):
            parts[j] = i + j
        state.sum = parts[0] + parts[1] + other.sum
        y[i] = state.sum


@right(0, 1, 2, 3)
def cell_set_before_each_use(y):
    row = None

    def put():
        y[row] = row

    for _, i in enumerate(t.loop(0, 4)):
        row = i
        put()


@right(3, 1, 0, 0)
def regions_that_python_knows_to_run(y):
    value = 0
    for _ in t.loop(0, 4):
        value = 1
    for _ in t.pipeline(lambda at: [y.window(at, shape=(4,))], 0, 4, 4):
        value += 2
    t.barrier(memory="all")
    with t.when(YES):
        y[0], value = value, 1
    y[1] = value


@refused(CARRIED)
def advanced_in_a_work_queue(y):
    row = 0
    for _ in t.work_queue(y, 4):
        y[row] = 1
        row += 1  # here


@right(0, 1, 3, 6)
def variable_assigned(y):
    total = t.variable(0)
    for i in t.loop(0, 4):
        total.assign(total + i)
        y[i] = total


@pytest.mark.parametrize(("body", "says"), REFUSED)
def test_python_that_would_build_another_program_is_refused_at_its_line(body, says):
    lines, first = inspect.getsourcelines(body)
    (marked,) = (number for number, line in enumerate(lines, first) if line.endswith("# here\n"))
    with pytest.raises(WavesmithError, match=says) as caught:
        run(body, filled(4, "i32", 0))
    assert caught.value.where == f"tile/test_control_flow.py:{marked}"


@pytest.mark.parametrize(("body", "wanted"), RIGHT)
def test_python_that_means_the_same_when_traced_runs_as_it_reads(body, wanted):
    assert_same(run(body, filled(4, "i32", 0), threads=64), np.array(wanted))
