"""How a measurement is summed up and printed."""

from statistics import quantiles


def p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


def report(what: str, figure: str) -> None:
    print(f"{what:<58}{figure}", flush=True)
