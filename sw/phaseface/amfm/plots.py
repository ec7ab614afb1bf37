"""Pictures of a design, and of what it does to a photograph."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from phaseface.amfm import reference
from phaseface.amfm.annealing import gain
from phaseface.amfm.design import Design
from phaseface.amfm.result import Demodulation
from phaseface.media.figures import save
from phaseface.media.grey import Grey


def plot_hilbert(design: Design, path: Path) -> None:
    """The ideal, rounded and annealed responses of a design that the designer made."""
    frequencies, band = np.linspace(0, 1, 2000), design.origin["band"]
    figure = Figure((9, 9), layout="constrained")
    whole, ripple, rejection = figure.subplots(3, sharex=True)
    for axes in (whole, ripple):
        axes.plot([0, 0, 1, 1], [0, 1, 1, 0], "k:", label="ideal")
    for name, taps in [("rounded", design.origin["rounded_hilbert"]), ("annealed", design.hilbert)]:
        response = gain(np.divide(taps, design.hilbert_scale), np.pi * frequencies)
        style = "--" if name == "annealed" else "-"
        whole.plot(frequencies, response, style, label=name)
        ripple.plot(frequencies, response, style)
        leak = np.abs((1 - response) / (1 + response))
        rejection.plot(frequencies, 20 * np.log10(np.maximum(leak, 1e-7)), style)
    scored = (frequencies >= band) & (frequencies <= 1 - band)
    spread = 2 * np.abs(response[scored] - 1).max(initial=1e-6)
    whole.set(
        ylabel="gain",
        title=f"Hilbert filter, {len(design.hilbert)} taps over {design.hilbert_scale}",
    )
    ripple.set(ylabel="gain, enlarged", ylim=(1 - spread, 1 + spread))
    rejection.set(
        ylabel="negative frequency left (dB)", xlabel="frequency / π (shaded: not scored)"
    )
    for axes in (whole, ripple, rejection):
        axes.axvspan(0, band, color="0.9")
        axes.axvspan(1 - band, 1, color="0.9")
    whole.legend()
    save(figure, path)


def plot_bank(design: Design, path: Path) -> None:
    """The amplitude that a grating of each frequency gets, and which channel gives it."""
    gains = reference.gains(design, np.linspace(0, np.pi, 256), np.linspace(-np.pi, np.pi, 512))
    figure = Figure((8, 6), layout="constrained")
    coverage, winners = figure.subplots(1, 2)
    extent = (0, 1, 1, -1)
    figure.colorbar(coverage.imshow(gains.max(0), extent=extent, vmin=0))
    figure.colorbar(winners.imshow(gains.argmax(0), extent=extent, **_channel_colours(design)))
    for axes, title in [(coverage, "Highest gain of any channel"), (winners, "That channel")]:
        axes.set(title=title, xlabel="x frequency / π")
    coverage.set(ylabel="y frequency / π")
    save(figure, path)


def plot_demodulation(grey: Grey, result: Demodulation, design: Design, path: Path) -> None:
    """The input, amplitude, FM and winning channel, side by side."""
    every = np.s_[:: max(grey.shape) // 2000 + 1, :: max(grey.shape) // 2000 + 1]
    panels: list[tuple[str, Any, dict[str, Any]]] = [
        ("Input", grey, {"cmap": "gray", "vmin": 0, "vmax": 255}),
        ("Amplitude (grey levels)", result.amplitude, {"cmap": "magma", "vmin": 0}),
        ("FM", result.fm, {"cmap": "gray", "vmin": -1, "vmax": 1}),
        ("Winning channel", result.channel, _channel_colours(design)),
    ]
    aspect = np.clip(grey.shape[0] / grey.shape[1], 0.3, 2)
    figure = Figure((16, 3.9 * aspect + 0.9), dpi=130, layout="constrained")
    for axes, (title, plane, style) in zip(figure.subplots(1, 4), panels, strict=True):
        figure.colorbar(axes.imshow(plane[every], **style), location="bottom", pad=0.02)
        axes.set_title(title)
        axes.set_axis_off()
    save(figure, path)


def _channel_colours(design: Design) -> dict[str, Any]:
    colours = colormaps["turbo"].resampled(max(design.channels, 2))
    return {
        "cmap": colours,
        "vmin": -0.5,
        "vmax": design.channels - 0.5,
        "interpolation": "nearest",
    }
