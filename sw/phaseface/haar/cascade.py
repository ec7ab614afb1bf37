"""Boosted cascades of Haar features or local binary patterns, and OpenCV's files of them."""

import math
import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from phaseface.errors import InputError, naming, require_opencv_4
from phaseface.files import SHIPPED, parse_file
from phaseface.haar.features import (
    CODES,
    MAX_WEIGHT,
    SUBSET_WORDS,
    Feature,
    Pattern,
    Size,
    check_window,
)
from phaseface.haar.storage import read_storage

DEFAULT = "frontalface_default"
OWN = "phaseface"
MAX_NODES = 50_000
MAX_STAGES = 250
MAX_TREE = 255
MOST_WINDOW_SIDE = 1024

Item = TypeVar("Item")


class Node(NamedTuple):
    """Go left if ``feature < threshold * sqrt(variance term)``, or if a pattern's subset says so.

    A child above zero is a later node of the same tree. Any other is leaf number ``-child``.
    """

    feature: Feature
    threshold: float
    left: int
    right: int


class Tree(NamedTuple):
    nodes: tuple[Node, ...]
    leaves: tuple[float, ...]


class CascadeStage(NamedTuple):
    trees: tuple[Tree, ...]
    threshold: float


@dataclass(frozen=True, eq=False)
class Cascade:
    name: str
    window: Size
    stages: tuple[CascadeStage, ...]
    notice: str = ""
    """The file's comments, which is where the stock cascades state their licences."""

    @property
    def nodes(self) -> list[Node]:
        return [node for stage in self.stages for tree in stage.trees for node in tree.nodes]

    @property
    def lbp(self) -> bool:
        """Its features are local binary patterns."""
        return isinstance(self.stages[0].trees[0].nodes[0].feature, Pattern)

    def cut(self, stages: int) -> "Cascade":
        return replace(self, stages=self.stages[:stages])

    def to_xml(self) -> str:
        """As ``opencv_traincascade`` wrote it."""
        numbers = {each: k for k, each in enumerate(dict.fromkeys(n.feature for n in self.nodes))}

        def node(each: Node) -> str:
            test = each.feature.words if isinstance(each.feature, Pattern) else [each.threshold]
            return " ".join(map(str, [each.left, each.right, numbers[each.feature], *test]))

        def tree(each: Tree) -> str:
            rows, leaves = " ".join(map(node, each.nodes)), " ".join(map(repr, each.leaves))
            return _tag("_", _tag("internalNodes", rows) + _tag("leafValues", leaves))

        def stage(each: CascadeStage) -> str:
            head = _tag("maxWeakCount", len(each.trees)) + _tag("stageThreshold", each.threshold)
            return _tag("_", head + _lines("weakClassifiers", map(tree, each.trees)))

        def feature(each: Feature) -> str:
            if self.lbp:
                return _tag("_", _tag("rect", "{} {} {} {}".format(*each.rectangles[0])))
            rects = (_tag("_", "{} {} {} {} {}.".format(*rect)) for rect in each.rectangles)
            return _tag("_", _tag("rects", "".join(rects)) + _tag("tilted", int(each.tilted)))

        body = [
            _tag("stageType", "BOOST") + _tag("featureType", "LBP" if self.lbp else "HAAR"),
            _tag("height", self.window[1]) + _tag("width", self.window[0]),
            _tag("stageParams", _tag("maxWeakCount", max(len(s.trees) for s in self.stages))),
            _tag("featureParams", _tag("maxCatCount", CODES * self.lbp)),
            _tag("stageNum", len(self.stages)),
            _lines("stages", map(stage, self.stages)),
            _lines("features", map(feature, numbers)),
        ]
        # Two hyphens would end the comment, and OpenCV cuts a line that is thousands long.
        printable = "".join(each if each.isprintable() else " " for each in self.notice)
        comment = f"<!--\n{textwrap.fill(re.sub('-(?=-)', '- ', printable), 100)}\n-->\n"
        storage = _lines("opencv_storage", [_lines("cascade", body)])
        return f'<?xml version="1.0"?>\n{comment * bool(self.notice)}{storage}\n'

    @classmethod
    def load(cls, source: "str | Path | Cascade" = DEFAULT) -> "Cascade":
        """Read a file, the project's own, or a stock one by a name such as ``frontalface_alt2``."""
        if isinstance(source, Cascade):
            return source
        path = cascade_path(source)
        name = Path(path.name.removesuffix(".gz")).stem.removeprefix("haarcascade_")
        return parse_file(path, "cascade", lambda content: parse_cascade(name, content))


def cascade_path(source: str | Path) -> Path:
    """Find a cascade's file, from its path or its name."""
    if not (path := Path(source)).is_file():
        named = stock_cascades() | {OWN: SHIPPED / f"{OWN}.xml"}
        if str(source) in named:
            return named[str(source)]
        if not path.exists():
            if str(source).isidentifier():
                require_opencv_4(stock_cascades(), f"a stock cascade, unlike --cascade {OWN},")
            raise InputError(f"{source}: no such file, nor one of {', '.join(named)}")
    return path


def stock_cascades() -> dict[str, Path]:
    opencv = find_spec("cv2")
    assert opencv and opencv.origin
    files = sorted(Path(opencv.origin).parent.glob("data/haarcascade_*.xml"))
    return {path.stem.removeprefix("haarcascade_"): path for path in files}


def _tag(name: str, content: object) -> str:
    return f"<{name}>{content}</{name}>"


def _lines(name: str, lines: Iterable[str]) -> str:
    return _tag(name, "".join(f"\n{line}" for line in lines))


@lru_cache(maxsize=8)
def parse_cascade(name: str, content: bytes) -> Cascade:
    """Read the content of a cascade's file, in the format of OpenCV 1 or the current one."""
    storage, comments = read_storage(content)
    if not len(storage) or all(storage[0].find(tag) is None for tag in ("size", "stageType")):
        raise InputError("not an OpenCV cascade")
    root = storage[0]
    window, stages = (_read_old if root.find("stageType") is None else _read_current)(root)
    # A comment that only numbers a stage is no notice.
    notice = "\n".join(each for each in comments if len(each.split()) > 2)
    cascade = Cascade(name, window, tuple(stages), notice)
    if len(cascade.nodes) > MAX_NODES:
        raise InputError(f"more than {MAX_NODES} nodes")
    return cascade


def _read_current(root: Element) -> tuple[Size, list[CascadeStage]]:
    kind = " ".join(_words(root, "stageType") + _words(root, "featureType"))
    if kind not in ("BOOST HAAR", "BOOST LBP"):
        raise InputError(f"only boosted Haar and LBP cascades can run, and this is {kind:.40}")
    window = _window([_number(root, "width"), _number(root, "height")])

    def feature(element: Element) -> tuple[Feature, int]:
        if kind == "BOOST HAAR":
            return _haar_feature(element, window)
        return Pattern.from_cell(list(map(_integer, _numbers(element, "rect"))), window), 1

    features = _each("feature", feature, _items(root, "features", MAX_NODES))
    stride = 3 + (1 if kind == "BOOST HAAR" else SUBSET_WORDS)
    stumps = all(len(_words(each, ".")) == stride for each in root.iter("internalNodes"))

    def node(numbers: list[float]) -> Node:
        left, right, number = map(_integer, numbers[:3])
        if not 0 <= number < len(features):
            raise InputError(f"there is no feature {number}")
        chosen, scale = features[number]
        if not isinstance(chosen, Pattern):
            return Node(chosen, numbers[3] * scale, left, right)
        subset = sum(_integer(word) % 2**32 << 32 * k for k, word in enumerate(numbers[3:]))
        return Node(replace(chosen, subset=subset), 0, left, right)

    def tree(element: Element) -> Tree:
        numbers = _numbers(element, "internalNodes")
        if len(numbers) % stride:
            raise InputError(f"each node needs {stride} numbers")
        nodes = [node(numbers[k : k + stride]) for k in range(0, len(numbers), stride)]
        if stumps:  # whose children OpenCV does not read
            nodes = [each._replace(left=0, right=-1) for each in nodes]
        return _checked_tree(nodes, _numbers(element, "leafValues"))

    return window, _stages(root, tree, "weakClassifiers", "stageThreshold")


def _read_old(root: Element) -> tuple[Size, list[CascadeStage]]:
    """The stages run in the file's order, as in OpenCV 4, whatever their parent and next say."""
    window = _window(_numbers(root, "size"))

    def tree(element: Element) -> Tree:
        nodes: list[Node] = []
        leaves: list[float] = []

        def child(node: Element, side: str) -> int:
            if node.find(f"{side}_val") is None:
                return _integer(_number(node, f"{side}_node"))
            leaves.append(_number(node, f"{side}_val"))
            return 1 - len(leaves)

        for each in element:
            feature, scale = _haar_feature(_child(each, "feature"), window)
            threshold = _number(each, "threshold") * scale
            nodes.append(Node(feature, threshold, child(each, "left"), child(each, "right")))
        return _checked_tree(nodes, leaves)

    return window, _stages(root, tree, "trees", "stage_threshold")


def _window(sides: list[float]) -> Size:
    if len(sides) != 2:
        raise InputError("the window's size must be a width and a height")
    return check_window(_integer(sides[0]), _integer(sides[1]), MOST_WINDOW_SIDE)


def _stages(
    root: Element, tree: Callable[[Element], Tree], trees_tag: str, threshold_tag: str
) -> list[CascadeStage]:
    def stage(element: Element) -> CascadeStage:
        trees = map(tree, _items(element, trees_tag, MAX_NODES))
        return CascadeStage(tuple(trees), _number(element, threshold_tag))

    return _each("stage", stage, _items(root, "stages", MAX_STAGES))


def _haar_feature(element: Element, window: Size) -> tuple[Feature, int]:
    """The feature, and the factor that made its weights whole, which its thresholds need too."""
    rows = [_numbers(each, ".") for each in _items(element, "rects", 3)]
    weights = [weight for row in rows for weight in row[4:]]
    for scale in range(1, MAX_WEIGHT + 1):
        if all(math.isclose(w * scale, round(w * scale), rel_tol=1e-6) for w in weights):
            break
    else:
        raise InputError(f"its weights are no ratio of whole numbers up to {MAX_WEIGHT}")
    whole = [[*map(_integer, row[:4]), *(round(w * scale) for w in row[4:])] for row in rows]
    tilted = element.find("tilted") is not None and _number(element, "tilted") != 0
    return Feature.checked(whole, window, tilted), scale


def _checked_tree(nodes: list[Node], leaves: list[float]) -> Tree:
    size = len(nodes)
    if not 1 <= size <= MAX_TREE or len(leaves) != size + 1:
        raise InputError(f"a tree needs 1 to {MAX_TREE} nodes, and one more leaf")
    for index, (_, _, left, right) in enumerate(nodes):
        if not all(-size <= child <= 0 or index < child < size for child in (left, right)):
            raise InputError(f"a node's children, {left} and {right}, are not in its tree")
    return Tree(tuple(nodes), tuple(leaves))


def _each(noun: str, read: Callable[[Element], Item], elements: list[Element]) -> list[Item]:
    items = []
    for number, element in enumerate(elements):
        with naming(f"{noun} {number}"):
            items.append(read(element))
    return items


def _child(element: Element, tag: str) -> Element:
    if (child := element.find(tag)) is None:
        raise InputError(f"<{tag}> is missing")
    return child


def _items(element: Element, tag: str, most: int) -> list[Element]:
    if not 1 <= len(items := list(_child(element, tag))) <= most:
        raise InputError(f"<{tag}> must have 1 to {most} items, not {len(items)}")
    return items


def _words(element: Element, tag: str) -> list[str]:
    return (_child(element, tag).text or "").replace('"', " ").split()


def _numbers(element: Element, tag: str) -> list[float]:
    numbers = [float(word) for word in _words(element, tag)]
    if not all(math.fabs(number) < 1e30 for number in numbers):
        raise InputError(f"<{tag}> holds a number that is out of range")
    return numbers


def _number(element: Element, tag: str) -> float:
    if len(numbers := _numbers(element, tag)) != 1:
        raise InputError(f"<{tag}> must hold one number")
    return numbers[0]


def _integer(number: float) -> int:
    if not number.is_integer():
        raise InputError(f"expected a whole number, not {number}")
    return int(number)
