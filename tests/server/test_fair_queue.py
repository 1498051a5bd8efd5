from functools import partial

from tavolata.table.fair_queue import NOBODY, FairQueue
from tests.support.clock import ManualScheduler


def test_a_busy_address_delays_another_by_one_job_and_hands_the_loop_back():
    clock, done = ManualScheduler(), []
    queue = FairQueue(clock)

    def slow(name):
        clock.time += 1
        done.append((queue.sender, name))

    for number in range(4):
        queue.add("busy", partial(slow, number))
    queue.add("quiet", partial(slow, "move"))
    assert (done, queue.sender) == ([("busy", 0)], NOBODY)
    for count in range(2, 6):
        assert clock.ring_next(clock.time)
        assert len(done) == count
    assert done == [("busy", 0), ("busy", 1), ("quiet", "move"), ("busy", 2), ("busy", 3)]


def test_a_job_that_fails_is_logged_and_the_others_run(caplog):
    queue, done = FairQueue(ManualScheduler()), []
    queue.add("a", lambda: 1 / 0)
    queue.add("a", lambda: done.append("next"))
    assert (done, caplog.messages) == (["next"], ["job_failed"])
