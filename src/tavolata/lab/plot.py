"""A report as a picture: how long the games were, and who won them."""

from pathlib import Path

from tavolata.games import RefusedError
from tavolata.lab.extras import missing_extra
from tavolata.lab.report import Report
from tavolata.lab.wording import heading, results

try:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter
except ModuleNotFoundError as error:
    raise missing_extra("plot", error) from error

_FORMATS = (".png", ".svg", ".pdf")
_BLUE, _RED, _GREY = "#2b5fc7", "#d2392f", "#8a8a8a"
_BARS = 40


def check_path(path: Path) -> None:
    """For before a long run, which should not end by finding that its picture has nowhere to go."""
    if path.suffix.lower() not in _FORMATS:
        raise _refusal(path, f"its name must end in one of {', '.join(_FORMATS)}")
    try:
        existed = path.exists()
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise _refusal(path, error.strerror) from None


def draw(report: Report, path: Path) -> None:
    figure = Figure(figsize=(11, 4.5), dpi=120, layout="constrained")
    figure.suptitle(heading(report))
    lengths, wins = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    _draw_lengths(lengths, report)
    _draw_results(wins, report)
    for axes in (lengths, wins):
        axes.spines[["top", "right"]].set_visible(False)
    try:
        figure.savefig(path)
    except OSError as error:
        raise _refusal(path, error.strerror) from None


def _draw_lengths(axes: Axes, report: Report) -> None:
    axes.set(title="Length", xlabel="turns", ylabel="games")
    if report.turns_mean is None:
        return
    # Bars of whole turns: otherwise some would hold one length more than their neighbours.
    least, most = min(report.lengths), max(report.lengths)
    width = (most - least) // _BARS + 1
    edges = [edge - 0.5 for edge in range(least, most + width + 1, width)]
    axes.hist(list(report.lengths), edges, weights=list(report.lengths.values()), color=_BLUE)
    axes.axvline(report.turns_mean, color=_RED, label=f"mean {report.turns_mean:.1f}")
    if report.turns_mean_ci:
        axes.axvspan(*report.turns_mean_ci, color=_RED, alpha=0.3, label="95% interval")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False)


def _draw_results(axes: Axes, report: Report) -> None:
    names, counts, intervals = zip(*results(report), strict=True)
    shares = [count / report.games for count in counts]
    below = [max(0, share - low) for share, (low, _) in zip(shares, intervals, strict=True)]
    above = [max(0, high - share) for share, (_, high) in zip(shares, intervals, strict=True)]
    axes.barh(names, shares, xerr=[below, above], capsize=4, color=[_BLUE] * (len(names) - 1) + [_GREY])
    axes.set(title="Wins, with 95% intervals", xlabel="share of games")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()


def _refusal(path: Path, problem: str | None) -> RefusedError:
    return RefusedError("bad_plot_file", f"Cannot write the plot to {path}: {problem}.")
