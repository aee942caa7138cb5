#!/usr/bin/python3
"""Plots the depth reached and the overshoot against the time budget, from bench's JSON.

    bench --benchmark_filter=budget --benchmark_out=budget.json
    bench/plot_budget.py budget.json docs/images/budget.png
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

from matplotlib.axes import Axes  # type: ignore
from matplotlib.figure import Figure  # type: ignore

# Each rule set has a colour and a marker, sized so that one does not hide the other.
STYLES = {"damas": ("#0072b2", "o", 5), "english": ("#d55e00", "s", 9)}
TARGET_MS = 1.0


@dataclass(frozen=True)
class Run:
    rules: str
    budget_ms: float
    depth: float
    median_ms: float
    p99_ms: float


def read_runs(path: Path) -> list[Run]:
    """The budget benchmarks, shortest first. Of a repeated one, the median."""
    runs: dict[str, Run] = {}
    for entry in json.loads(path.read_text(encoding="utf-8"))["benchmarks"]:
        name = entry["run_name"]
        is_plotted = name.startswith(tuple(f"budget/{rules}/" for rules in STYLES))
        if is_plotted and entry.get("aggregate_name", "median") == "median":
            runs[name] = Run(
                rules=name.split("/")[1],
                budget_ms=entry["budget_ms"],
                depth=entry["depth"],
                median_ms=entry["overshoot_median_ms"],
                p99_ms=entry["overshoot_p99_ms"],
            )
    if not runs:
        raise ValueError("it holds no budget benchmarks")
    return sorted(runs.values(), key=lambda run: run.budget_ms)


def label(axes: Axes, title: str, unit: str, budgets: list[float]) -> None:
    axes.set(title=title, xlabel="Budget (ms)", ylabel=unit, xscale="log")
    axes.set_xticks(budgets, [f"{budget:g}" for budget in budgets])
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend(fontsize="small")


def draw(runs: list[Run]) -> Figure:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    depth, overshoot = figure.subplots(1, 2)
    for rules, (colour, marker, size) in STYLES.items():
        own = [run for run in runs if run.rules == rules]
        budgets = [run.budget_ms for run in own]
        style = {"color": colour, "marker": marker, "markersize": size, "fillstyle": "none"}
        depth.plot(budgets, [run.depth for run in own], label=rules, **style)
        overshoot.plot(
            budgets, [run.p99_ms for run in own], label=f"{rules}, 99th percentile", **style
        )
        overshoot.plot(
            budgets, [run.median_ms for run in own], ":", label=f"{rules}, median", **style
        )
    overshoot.axhline(TARGET_MS, color="grey", linestyle="--", label="target")
    depth.set_ylim(bottom=0)
    all_budgets = sorted({run.budget_ms for run in runs})
    label(depth, "Depth completed", "Plies, on average", all_budgets)
    label(overshoot, "Overshoot (below zero is early)", "Milliseconds", all_budgets)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("json", type=Path, help="written by bench --benchmark_out")
    parser.add_argument("picture", type=Path, help="a .png or .svg file to write")
    arguments = parser.parse_args()
    try:
        runs = read_runs(arguments.json)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot read {arguments.json}: {error}")
    try:
        draw(runs).savefig(arguments.picture, dpi=110)
    except (OSError, ValueError) as error:
        parser.error(f"cannot write {arguments.picture}: {error}")


if __name__ == "__main__":
    main()
