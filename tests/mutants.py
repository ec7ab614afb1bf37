"""Faults planted in a core's netlist. One build holds them all, and `+fault=N` switches one on."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from itertools import count

from phaseface.cache import digest
from phaseface_hw.export.build import Toolchain
from phaseface_hw.export.netlist import WAIVED
from phaseface_hw.export.parts import ecp5

BITWISE = {"$dff", "$mux", "$and", "$or", "$xor", "$not"}
COMPARISONS = {"$eq", "$ne", "$lt", "$le", "$gt", "$ge", "$logic_not", "$reduce_or", "$reduce_and"}
SWAPS = {"$add": "$sub", "$sub": "$add", "$and": "$or", "$or": "$and", "$xor": "$or"}
DERIVED = "and|or|xor|not|choice|equal|unequal|zero|any|all|shifted|sum|difference|product"
"""How the names of wires end that are called after what they drive."""
YOSYS_HABITS = ("WIDTH", "CASEINCOMPLETE", "CASEOVERLAP")
SWITCH = """  reg [15:0] chosen_fault;
  initial if (!$value$plusargs("fault=%d", chosen_fault)) chosen_fault = 0;
  assign fault = chosen_fault;
endmodule"""


def plant(exported, folder, each_kind):
    """The export with faults 1, 2 and so on, and their names. Sites are drawn by their hashes."""
    yosys = Toolchain(ecp5("LFE5U-85F-8"), folder).run
    tidy = "proc; flatten; opt -nodffe -nosdff; wreduce; opt -nodffe -nosdff; memory_collect"
    source = f"read_verilog {exported.write(folder).name}; hierarchy -top {exported.name}"
    yosys("yosys", "-p", f"{source}; {tidy}; write_json good.json")
    design = json.loads((folder / "good.json").read_text())
    netlist, kinds = Netlist(design["modules"][exported.name]), defaultdict(dict)
    for kind, place, apply in netlist.sites():
        kinds[kind].setdefault(f"{kind} {place}", apply)
    names = []
    for sites in kinds.values():
        for name in sorted(sites, key=digest)[:each_kind]:
            names.append(name)
            sites[name](netlist.is_on(len(names)))
    (folder / "bad.json").write_text(json.dumps(design))
    yosys("yosys", "-p", "read_json bad.json; write_verilog -noattr -noparallelcase bad.v")
    verilog = (folder / "bad.v").read_text().replace("endmodule", SWITCH)
    waivers = "".join(f"/* verilator lint_off {each} */\n" for each in (*WAIVED, *YOSYS_HABITS))
    return replace(exported, verilog=waivers + verilog), names


def bits(cell, direction):
    ports = (port for port, way in cell["port_directions"].items() if way == direction)
    return [bit for port in ports for bit in cell["connections"][port]]


class Netlist:
    def __init__(self, module):
        self._module, self._cells = module, list(module["cells"].values())
        self._fresh, self._names, self._users = count(10**7), {}, defaultdict(list)
        self._flow_control = set()
        for name, net in sorted(module["netnames"].items(), key=lambda each: len(each[0])):
            if re.search(r"(ready|room)(_\d+)?$", name.rpartition(".")[2]):
                self._flow_control.update(net["bits"])
            if not re.search(rf"^\$|_({DERIVED})(_\d+)?$", name):
                for index, bit in enumerate(net["bits"]):
                    self._names.setdefault(bit, (name.removeprefix("core."), index))
        self._live = self._reaching_outputs()
        for cell in self._cells:
            for bit in bits(cell, "input"):
                self._users[bit].append(cell)
        self._fault = self._wires(16)
        # The flattened names are many, and only slow the simulator's build.
        module["netnames"] = {name: module["netnames"][name] for name in module["ports"]} | {
            f"kept{k}": net
            for k, net in enumerate(module["netnames"].values())
            if "init" in net["attributes"]
        }
        module["netnames"]["fault"] = {"bits": self._fault, "hide_name": 0}

    def _reaching_outputs(self):
        """Logic that no output depends on is not in the hardware, so it gets no fault."""
        needs = {}
        for cell in self._cells:
            wires, every = cell["connections"], bits(cell, "input")
            for k, bit in enumerate(bits(cell, "output")):
                needs[bit] = every
                if cell["type"] in BITWISE:
                    operands = [wires[port] for port in "ABD" if wires.get(port)]
                    needs[bit] = [each[min(k, len(each) - 1)] for each in operands] + wires.get(
                        "S", []
                    )
        ports = self._module["ports"].values()
        live, due = (
            set(),
            [bit for port in ports if port["direction"] == "output" for bit in port["bits"]],
        )
        while due:
            if (bit := due.pop()) not in live:
                live.add(bit)
                due += needs.get(bit, [])
        return live

    def _place(self, cell):
        """The first signal with a name, from this cell onward."""
        due = [cell]
        for each in due:
            for bit in filter(self._live.__contains__, bits(each, "output")):
                if bit in self._names:
                    return self._names[bit][0]
                due += [user for user in self._users[bit] if user not in due][:1]
        return "the output"

    def sites(self):
        for cell in self._cells:
            kind, wires = cell["type"], cell["connections"]
            if not (live := [k for k, bit in enumerate(bits(cell, "output")) if bit in self._live]):
                continue
            place = self._place(cell)
            if kind == "$dff":
                k = live[int(digest(place), 16) % len(live)]
                name, index = self._names.get(wires["Q"][k], (place, k))
                yield "dropped bit", f"{index} of {name}", self._forcing(cell, "D", k, "0")
                yield "wrong delay", f"of {place}", self._altering(cell, "D", self._delayed(cell))
            if kind in COMPARISONS:
                yield "flipped comparison", f"before {place}", self._replacing(cell, self._inverse)
            if kind == "$mux":
                yield "flipped choice", f"before {place}", self._altering(cell, "S", self._inverse)
            if kind in SWAPS:
                yield (
                    "wrong operator",
                    f"{kind[1:]} before {place}",
                    self._replacing(cell, self._swapped(cell)),
                )
            for port in "ABS":
                if len(wires.get(port, [])) == 1 and wires[port][0] in self._flow_control - {
                    "0",
                    "1",
                }:
                    ready = self._names.get(wires[port][0], ["ready"])[0]
                    yield "ignored", f"{ready} before {place}", self._forcing(cell, port, 0, "1")

    def is_on(self, number):
        wanted = list(f"{number:016b}"[::-1])
        widths = {"A_WIDTH": 16, "B_WIDTH": 16, "Y_WIDTH": 1, "A_SIGNED": 0, "B_SIGNED": 0}
        return self._add("$eq", widths, {"A": self._fault, "B": wanted}, "Y", self._wires(1))

    def _wires(self, width):
        return [next(self._fresh) for _ in range(width)]

    def _add(self, kind, parameters, inputs, port, output):
        self._module["cells"][f"$fault{next(self._fresh)}"] = {
            "type": kind,
            "parameters": parameters,
            "connections": inputs | {port: output},
        }
        return output

    def _choose(self, on, good, bad, output):
        return self._add("$mux", {"WIDTH": len(good)}, {"S": on, "A": good, "B": bad}, "Y", output)

    def _inverse(self, wires):
        widths = {"A_WIDTH": 1, "Y_WIDTH": 1, "A_SIGNED": 0}
        return self._add("$not", widths, {"A": wires[:1]}, "Y", self._wires(1)) + wires[1:]

    def _delayed(self, cell):
        clock, parameters = {"CLK": cell["connections"]["CLK"]}, cell["parameters"]
        return lambda good: self._add(
            "$dff", parameters, clock | {"D": good}, "Q", self._wires(len(good))
        )

    def _swapped(self, cell):
        kind, inputs = SWAPS[cell["type"]], {port: cell["connections"][port] for port in "AB"}
        return lambda good: self._add(kind, cell["parameters"], inputs, "Y", self._wires(len(good)))

    def _forcing(self, cell, port, k, level):
        return self._altering(cell, port, lambda good: [*good[:k], level, *good[k + 1 :]])

    def _altering(self, cell, port, spoil):
        def apply(on):
            good = cell["connections"][port]
            cell["connections"][port] = self._choose(on, good, spoil(good), self._wires(len(good)))

        return apply

    def _replacing(self, cell, spoil):
        def apply(on):
            output = cell["connections"]["Y"]
            cell["connections"]["Y"] = good = self._wires(len(output))
            self._choose(on, good, spoil(good), output)

        return apply
