"""The copy of a core's cocotb bench that goes into its bundle."""

from pathlib import Path

from phaseface_hw.core import Core, Stock
from phaseface_hw.export.verilog import Export

_BENCHES = Path(__file__).parents[1] / "benches"


def has_bench(core: Core) -> bool:
    """Whether a bench can make this core's model again from an export's description alone."""
    is_catalogued = core.options is not None and isinstance(core.component, Stock)
    return is_catalogued and (_BENCHES / f"{core.name}.py").is_file()


def bench_files(core: Core, exported: Export) -> dict[str, str]:
    """``NAME_cocotb.py`` and its text, or nothing for a core of the user's own."""
    if not has_bench(core):
        return {}
    file, call = f"{exported.name}_cocotb.py", f'main(__file__, "{core.name}"'
    text = (_BENCHES / f"{core.name}.py").read_text(encoding="utf-8")
    text = text.replace(f"python {core.name}.py", f"python {file}")
    return {file: text.replace(call, f'{call}, ports="{exported.name}.ports.json"')}
