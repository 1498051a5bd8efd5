import pytest

from tavolata.table.live.alarm import Alarm
from tests.support.clock import ManualScheduler


@pytest.mark.parametrize(
    ("steps", "rung"),
    [
        ([5], [5]),
        ([5, 9], [9]),
        ([9, 5], [5]),
        ([5, 9, 7], [7]),
        ([5, "unset"], []),
        ([5, "unset", 5], [5]),
        ([5, 9, "cancel"], []),
        ([5, "cancel", 9], [9]),
    ],
)
def test_an_alarm_goes_off_once_at_the_last_moment_that_was_set(steps, rung):
    scheduler, moments = ManualScheduler(), []
    alarm = Alarm(scheduler, lambda: moments.append(scheduler.now()))
    for step in steps:
        if isinstance(step, str):
            getattr(alarm, step)()
        else:
            alarm.set(step)
    while scheduler.ring_next(60):
        pass
    assert moments == rung
    assert alarm.due_at is None
