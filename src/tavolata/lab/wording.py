"""A report in plain words."""

from tavolata.lab.report import Interval, Report

_WORST_LISTS = 5
_FEWEST_ATTEMPTS = 100


def heading(report: Report) -> str:
    games = "1 game" if report.games == 1 else f"{report.games:,} games"
    bots = report.bots[0] if len(set(report.bots)) == 1 else ", ".join(report.bots)
    paces = f" ({', '.join(report.paces)})" if report.paces else ""
    return f"{report.game}: {games} for {report.players} players{paces}, {bots} bots, seed {report.seed}"


def results(report: Report) -> list[tuple[str, int, Interval]]:
    """Wins by seat, then by bot if they moved from seat to seat, and last the draws."""
    seats = [f"Player {seat}" for seat in range(1, report.players + 1)]
    if len(set(report.bots)) > 1 and not report.alternate:
        seats = [f"{seat} ({bot})" for seat, bot in zip(seats, report.bots, strict=True)]
    rows = list(zip(seats, report.wins, report.wins_ci, strict=True))
    if report.alternate:
        bots = [f"Bot {number} ({bot})" for number, bot in enumerate(report.bots, 1)]
        rows += zip(bots, report.bot_wins, report.bot_wins_ci, strict=True)
    return [*rows, ("Draws", report.draws, report.draws_ci)]


def summary(report: Report) -> str:
    lines = [heading(report), "", *_length(report), "", *_table("Wins", results(report), report.games)]
    lines += ["", f"Unfinished after {report.move_cap:,} moves: {report.unfinished:,}"]
    well_tried = [record for record in report.lists if record.attempts >= _FEWEST_ATTEMPTS]
    if worst := well_tried[:_WORST_LISTS]:
        lines += ["", "Lists on which the bots most often found no answer:"]
        width = max(len(record.id) for record in worst)
        for record in worst:
            share = record.failures / record.attempts
            lines.append(f"{record.id:<{width}}  {share:6.1%}  {_span(record.failures_ci)}")
    return "\n".join(lines)


def _length(report: Report) -> list[str]:
    if report.turns_mean is None:
        return ["No game finished."]
    interval = " (95% interval {:.1f} to {:.1f})".format(*report.turns_mean_ci) if report.turns_mean_ci else ""
    return [
        f"Mean length: {report.turns_mean:.1f} turns{interval}",
        f"Half end within {report.turns_median} turns, 95% within {report.turns_p95}, all within {report.turns_max}.",
    ]


def _table(title: str, rows: list[tuple[str, int, Interval]], games: int) -> list[str]:
    width = max(len(name) for name, _, _ in rows)
    lines = [f"{title:<{width}}  {'games':>9}  {'share':>6}  95% interval"]
    return lines + [f"{name:<{width}}  {count:>9,}  {count / games:6.1%}  {_span(ci)}" for name, count, ci in rows]


def _span(interval: Interval) -> str:
    return "{:.1%} to {:.1%}".format(*interval)
